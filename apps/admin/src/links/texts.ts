import { defineTexts } from '../language/define-texts';

export const texts = defineTexts('links', {
  share: 'Share',
  withPupils: 'With pupils',
  aboutWithPupils: 'A link and a QR code to practise with. They need no account.',
  withColleagues: 'With colleagues',
  aboutWithColleagues: 'Put the deck in a collection of your school.',
  practise: 'Practise',
  tryAsPupil: 'Try it as a pupil',
  aboutTrying: 'Flip, Learn and Match.',
  whiteboard: 'Show on the whiteboard',
  aboutWhiteboard: 'Full-screen flashcards, for keys or a clicker.',
  callOrShow: 'Call bingo, or show answers',
  aboutCalling: 'On the whiteboard, for something that you have printed.',
  notKept: 'This is what pupils see. Your own progress is not kept.',
  backToDeck: 'Back to the deck',

  shareWithPupils: 'Share with pupils',
  aboutLinks:
    'Anyone who has the link can practise this deck, and sees your changes to it. They need no account, and nothing about them is stored.',
  makeLink: 'Make a link',
  makeAnother: 'Make another link',
  turnedOff:
    'Your school has turned links off, so none of them works now. An admin can turn them on.',
  ownComputerOnly:
    'This link works only on this computer. To let pupils in, start Deckwright with HOST and PUBLIC_URL set.',
  link: 'Link for pupils',
  qrCode: 'QR code of the link',
  showLarge: 'Show large',
  saveCode: 'Save as a picture',
  lastDay: 'Last day',
  aboutLastDay: 'Optional. The link stops working after this day.',
  prints: 'Add prints',
  printCount:
    '{count, plural, =0 {For homework, or a supply teacher} one {# file} other {# files}}',
  noPrints: 'Print this deck first. Its prints are then listed here.',
  print: '{when}: {game}',
  keyOf: '{when}: the answers to {game}',
  aboutKeys: 'Everyone who has the link can open what you add, answers too.',
  otherLinks: 'Other links to this deck',
  madeBy: 'Made by {name}, {when}',
  until: 'until {lastDay}',
  end: 'End link',
  endNamed: 'End link: {name}',
  askEnd: 'End this link?',
  afterEnding:
    'It stops working at once, also where its QR code is printed. It cannot be brought back.',
  ended: 'That link no longer works.',

  printCode: 'QR code to practise with',
  aboutPrintedCode: 'Pupils scan it to open this deck. They need no account.',
  aboutFirstCode:
    'This makes a link to the deck. Anyone who scans it can practise, with no account.',

  schoolLinks: 'Links for pupils',
  aboutSchoolLinks: 'Each opens one of the school’s decks to anyone who has it.',
  allowLinks: 'Allow links',
  aboutAllowing: 'While this is off, no link to a deck of this school works, and none can be made.',
});
