import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('puzzle', {
  wordCount: 'The number of words must be a whole number from {least, number} to {most, number}.',
  tooFewWords:
    'This puzzle needs {least, number} words or more, and has {count, plural, =0 {none} other {only #}}. {reasons}',
  fewerThanAsked:
    'You asked for {asked, number} words, but only {available, number} can go in this puzzle. Add more, or use fewer.',
  useAll: 'Use all {available, number}',
  useOtherSide: 'Put the other side in the grid',
  needsWords: '{more, plural, one {Needs # more word} other {Needs # more words}} for the grid',

  noWord:
    '{count, plural, one {# card is} other {# cards are}} left out, because there is no word to put in the grid: {rows}.',
  formula:
    '{count, plural, one {# card is} other {# cards are}} left out, because a formula can be a clue but cannot go in the grid: {rows}.',
  signs:
    '{count, plural, one {# card is} other {# cards are}} left out, because a sign such as + or / cannot go in the grid: {rows}.',
  comma:
    '{count, plural, one {# card is} other {# cards are}} left out, because the comma could be in one answer or between two: {rows}. Put ; between two answers. Write one answer as a sentence, with a capital letter and a full stop.',
  short:
    '{count, plural, one {# card is} other {# cards are}} left out, because the word is too short for the grid: {rows}.',
  long: '{count, plural, one {# card is} other {# cards are}} left out, because the grid holds words of up to {most, number} letters: {rows}.',
  noClue:
    '{count, plural, one {# card is} other {# cards are}} left out, because the other side is empty and gives no clue: {rows}.',
  givenAway:
    '{count, plural, one {# card is} other {# cards are}} left out, because the clue is the same as the answer: {rows}.',
  repeated:
    '{count, plural, one {# card is} other {# cards are}} left out, because an earlier card has the same word: {rows}.',
  mirrored:
    '{count, plural, one {# card is} other {# cards are}} left out, because the word is an earlier one backwards, and would be found twice: {rows}.',
  sameClue:
    '{count, plural, one {# card is} other {# cards are}} left out, because an earlier word of the same length has the same clue: {rows}.',
  noRoom:
    '{count, plural, one {# card is} other {# cards are}} left out, because one puzzle holds {most, number} words: {rows}.',

  lengths: '({lengths})',
  articleAndLengths: '–\u00a0{article}\u00a0…\u00a0({lengths})',
});
