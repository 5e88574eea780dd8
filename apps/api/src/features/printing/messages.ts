import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('printing', {
  deckChanged:
    'The deck has just changed, so nothing was printed. Look at the sheets again, and then print.',
  deckTooLarge:
    'A deck with more than {most, number} MB of text is too large to print. Split it into several decks.',
  linkNotOpen:
    'The link for the QR code has ended, or is not one that you can print with this deck.',
  leaveCodeOff: 'Print without the QR code',
  noKey: 'This game has no key.',
  noCardsForPng: 'This has no cards to save as PNG files. Choose a PDF.',
  unprintable: 'No font here can print {character}. Replace or remove it.',
  zipTooLarge:
    'These PNG files could come to over {most, number} MB. Choose fewer or smaller cards, or a PDF.',
  manyWaiting:
    'You have {count, plural, one {# print} other {# prints}} waiting. Let some finish, or cancel them.',
  manyToday:
    'One account may make {count, plural, one {# print} other {# prints}} a day. Try again tomorrow.',
  notYoursToCancel: 'This print is someone else’s, so you cannot cancel it.',
  brokeOff:
    'Drawing the pages failed {count, plural, one {once} other {# times}}. Try fewer cards at once, or ask whoever runs Deckwright to look in its log.',
  fileName: '{title} - {game}',
  keyFileName: '{print} - key',
  calibrationFileName: 'Calibration sheet',
  foldIsNoFlip: 'Folded cards print on one side. Say how the printer flips the paper.',
  printerNameEmpty: "The printer's name cannot be empty.",
  printerNameTooLong: "The printer's name can have at most {most, number} characters.",
  deckIdOrIds: 'Give one deck or a list of decks, but not both.',
  noDecks: 'Choose at least one deck.',
  tooManyDecks: 'One print can use at most {most, number} decks. Choose fewer.',
  tooManyCardsInDecks:
    'These decks have {count, number} cards together, and one print can use at most {most, number}. Choose fewer decks.',
  decksTooLarge:
    'These decks have more than {most, number} MB of text together, which is too much for one print. Choose fewer decks.',
  packIsPdf: 'A print for each deck is one PDF. For PNG files, print the decks one at a time.',
  presetNameEmpty: 'Give these choices a name.',
  presetNameTooLong: 'The name can have at most {most, number} characters.',
  presetNameTaken: 'Choices called “{name}” are saved already. Replace them, or use another name.',
  tooManyPresets: 'At most {most, number} sets of choices can be saved here. Delete some first.',
  presetNotFound: 'These saved choices have been deleted, or you may not see them.',
});
