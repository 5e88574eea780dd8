import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('links', {
  notOpen: 'This link does not work. It may have ended. Ask your teacher for a new one.',
  guessing: 'Too many wrong links were tried from this network. Try again in a minute.',
  turnedOff: 'This school has turned links off. An admin can turn them on.',
  endsInPast: 'The end date has already passed. Choose a later one.',
  tooMany: 'A deck can have at most {most, number} links. Remove one first.',
  tooManyPrints: 'A link can hold at most {most, number} prints. Remove one first.',
  makerOnly: 'Only the teacher who made this link may change it. Make a link of your own.',
  makerOrAdmin: 'Only the teacher who made this link, or an admin of the school, may end it.',
  printOfOtherDeck: 'That print was made from another deck.',
  printOfOtherLink:
    'That print has the QR code of another link. Print it again with this link, or with no QR code.',
  formulaRepeated: 'Ask for each formula only once.',
  printNotFinished: 'That print is not finished, or has no such file.',
  deckTooLarge: 'A link can show at most {most, number} MB of text. Split the deck.',
});
