import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('crossword', {
  name: 'crossword',
  makes: '{count, plural, one {# word} other {# words}} with clues',
  needsClues: 'Needs words with a clue on the other side',
  needsCrossing: 'Needs words that share a letter',
  nothingCrosses:
    'No two of these words share a letter, so they cannot cross. Add more words, or make a word search.',
  notCrossing:
    '{count, plural, one {# card is} other {# cards are}} left out, because the word found no place to cross the others: {rows}.',
  dropVowelMarks: 'Leave vowel marks out of the grid',
  checkedGrid:
    'All {count, number} words join in one grid, and every run of letters is one of them.',
  checkedClues: 'Each clue has the right number and length, and none has its answer in it.',

  heading: 'Crossword',
  instruction: 'Solve the clues. Write one letter in each square.',
  instructionWithBank:
    'Solve the clues with the words in the box. Write one letter in each square.',
  across: 'Across',
  down: 'Down',
});
