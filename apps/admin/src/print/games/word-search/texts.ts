import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('print.games.wordSearch', {
  title: 'Word search',
  description: 'Find the words in a grid of letters.',
  difficulty: 'Difficulty',
  easy: 'Easy',
  easyMeans: 'Across and down',
  medium: 'Medium',
  mediumMeans: 'Diagonally too',
  hard: 'Hard',
  hardMeans: 'Backwards too',
  clues: 'List the other side as clues',
  hasClues: 'With clues',
  /** Four rows of four letters for the picture, with a word from corner to corner. */
  sample: 'FAROEITSLUNEKOAD',
});
