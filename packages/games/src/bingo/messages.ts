import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('bingo', {
  name: '{kind, select, BALL_75 {75-ball bingo} BALL_90 {90-ball bingo} other {bingo}}',
  kind: 'Bingo is BALL_75, BALL_90 or WORDS.',
  gridSize: 'The size of the grid must be a whole number, from {least, number} to {most, number}.',
  wordCount: 'The number of words must be a whole number, {least, number} or more.',
  longHeading: 'Keep the heading to {most, number} characters.',
  fewerWordsThanCells: 'A {size} × {size} grid needs {cells} words, and you asked for {asked}.',
  manyCalls:
    'With {words, number} words, it will take about {calls, number} calls before a card is full. Use fewer words for a shorter game.',
  useFewerWords: 'Use {words, number} words: about {calls, number} calls',
  tooManyCards:
    'One print holds at most {most, number} bingo cards, and this would be {asked, number}. Print fewer at a time.',
  soundAlike:
    'Rows {rows} sound the same when they are called, so bingo would have two right answers.',
  tooFewWords:
    '{supply, select, chosen {A {size} × {size} grid needs {cells} different words or pictures, and the chosen cards have {words}. Choose {more} more.} other {A {size} × {size} grid needs {cells} different words or pictures, and the deck has {words}. Add {more} more.}}',
  tooFewWordsForGrid:
    '{supply, select, chosen {A {size} × {size} grid needs {cells} different words or pictures, and the chosen cards have {words}. Choose {more} more, or use {smaller} × {smaller}.} other {A {size} × {size} grid needs {cells} different words or pictures, and the deck has {words}. Add {more} more, or use {smaller} × {smaller}.}}',
  useGrid: 'Use a {size} × {size} grid',
  manyTies:
    'With {words, plural, one {# word} other {# words}} on a {size} × {size} grid, {who, select, all {all {pupils}} other {about {winners} of {pupils}}} pupils will fill their cards on the same call. {supply, select, chosen {Choose} other {Add}} more words.',
  manyTiesOnGrid:
    'With {words, plural, one {# word} other {# words}} on a {size} × {size} grid, {who, select, all {all {pupils}} other {about {winners} of {pupils}}} pupils will fill their cards on the same call. {supply, select, chosen {Choose} other {Add}} more words, or use {smaller} × {smaller}.',
  makes: '{cards, plural, one {# card} other {# cards}} of {size} × {size}',
  makesWithTies:
    '{cards, plural, one {# card} other {# cards}} of {size} × {size}; {more, plural, one {# more word gives} other {# more words give}} fewer ties',
  needsWords:
    '{more, plural, one {# more word gives} other {# more words give}} {cards, plural, one {# card} other {# cards}} of {size} × {size}',
  checkedDifferent:
    '{count, plural, one {# card} other {# cards}} checked: all different, and none has a repeat.',
  checkedDifferentInSet:
    '{count, plural, one {# card} other {# cards}} checked: no two in a set are alike, and none has a repeat.',
  checkedOrders:
    '{count, plural, one {# card} other {# cards}} checked: some hold the same words, though never in the same order, and none has a repeat.',
  checked75: 'Every number is under its letter, and every centre is free.',
  checked90: 'Every row has five numbers, and each full strip of six holds 1 to 90 exactly once.',
  checkedAnswers: 'Every call has its answer beside it on the call sheet.',
  checkedOneAnswer: 'Every call has exactly one right answer.',
  checkedCalls: 'The {calls} calls cover everything on the cards.',
  cardNumber: 'No. {number}',
  callHeading: 'Bingo: call sheet',
  callAdvice: 'Call in this order, and tick as you go.',
  callAdviceWithAnswers:
    'Call in this order, and tick as you go. Say what is on the left; pupils cover what is on the right.',
  slipHeading: 'Bingo: slips',
  slipAdvice: 'To call in a new order each time, cut these out and draw them from a hat.',
  rulesTitle: 'Bingo',
  players: 'For the whole class, and one caller',
  ruleShare:
    '{kind, select, BALL_75 {Give each player a card, and counters or a pencil. The star is free.} other {Give each player a card, and counters or a pencil.}}',
  ruleCall: 'The caller reads from the call sheet, one line at a time, and ticks it.',
  ruleCover:
    '{kind, select, WORDS {Players cover what goes with the call, if it is on their card.} other {Players cover the number, if it is on their card.}}',
  ruleWin:
    'The first to cover a line shouts “Bingo!” Check it against the ticks, then play on for a full card.',
  /** Five letters, one for each column. */
  letters: 'BINGO',
  call: '{letter} {number}',
});
