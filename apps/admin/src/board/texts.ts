import { defineTexts } from '../language/define-texts';

export const texts = defineTexts('board', {
  callOnScreen: 'Call on the whiteboard',
  keyOnScreen: 'Show the answers on screen',

  whiteboard: 'Whiteboard',
  aboutFinding: 'Call a printed game of bingo, or show the answers to any print.',
  backToDeck: 'Back to the deck',
  findCode: 'Find a print by its code',
  noSuchCode: 'No print with answers has that code. The code is at the edge of each sheet.',
  noPrints: 'Print a game or a worksheet first. It is then listed here.',
  code: 'Code {seed}',
  missing: 'That print is not here',
  aboutMissing: 'It may have been deleted, or it is not one that can be shown this way.',
  findPrint: 'Find a print',
  fullScreen: 'Full screen',
  leaveFullScreen: 'Leave full screen',
  close: 'Close',

  ready: 'Ready to play',
  aboutKeys: 'Press → or the clicker for each call, and ← to go back.',
  callOf: 'Call {number, number} of {count, number}',
  lastCall: 'Call {number, number}: the last one',
  ball: '{letter} {number}',
  firstCall: 'First call',
  nextCall: 'Next call',
  back: 'Back',
  showAnswer: 'Show the answer',
  hideAnswer: 'Hide the answer',
  calledSoFar: 'Called so far',
  callsBefore: 'The calls before this one',
  startAgain: 'Start again',
  askStartAgain: 'Start the game again?',
  afterStartingAgain:
    'The calls so far are cleared. They come in the same order again, so let the pupils swap cards.',
  keepPlaying: 'Keep playing',

  cardNumber: 'Card number',
  checkCard: 'Check the card',
  noSuchCard: 'Type a number from 1 to {count, number}.',
  card: 'Card {number, number}',
  fullHouse: 'Card {number, number} is a full house!',
  lines:
    '{count, plural, =0 {Card {number, number} has no line yet.} one {Card {number, number} has a line!} other {Card {number, number} has # lines!}}',
  missingForLine: 'Missing for the nearest line:',
  missingForHouse: '{count, plural, one {# more is} other {# more are}} needed for a full house.',
  aboutLines:
    '{kind, select, BALL_90 {A line is a whole row.} other {A line is a row, a column or a diagonal.}}',
  called: 'Called',
  free: 'Free',
  backToGame: 'Back to the game',

  answersTo: 'Answers: {title}',
  pageOf: 'Page {number, number} of {count, number}',
  forward: 'Forward',
  wholePage: 'Whole page',
  openPdf: 'Open PDF',
});
