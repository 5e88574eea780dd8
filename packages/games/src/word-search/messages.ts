import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('wordSearch', {
  name: 'word search',
  makes: '{count, plural, one {# word} other {# words}} to find',
  checkedWords: 'Each of the {count, number} words is in the grid once, where the key shows it.',
  checkedFiller: 'The other letters spell none of the rude words that we know, in any direction.',

  heading: 'Word search',
  findWords:
    '{difficulty, select, EASY {Find the words. They go across and down.} MEDIUM {Find the words. They go across, down and diagonally.} other {Find the words. They go in all directions, backwards too.}}',
  solveClues:
    '{difficulty, select, EASY {Write the word for each clue, and find it. Words go across and down.} MEDIUM {Write the word for each clue, and find it. Words go across, down and diagonally.} other {Write the word for each clue, and find it. Words go in all directions, backwards too.}}',
  withoutArticles: '{instruction} Words such as “{article}” are not in the grid.',
});
