import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('print.games.crossword', {
  title: 'Crossword',
  description: 'One side goes in the grid, and the other gives the clues.',
  wordBank: 'List the answers in a box',
  hasWordBank: 'Answers in a box',
  /** Five letters for the picture. */
  sample: 'WORDS',
});
