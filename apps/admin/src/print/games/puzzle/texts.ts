import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('print.games.puzzle', {
  side: 'In the grid',
  words: 'Words',
  lowerCase: 'Small letters',
  vowelMarks: 'Vowel marks in the grid',
  wordCount: '{count, plural, one {# word} other {# words}}',
  sideIs:
    '{side, select, FRONT {Fronts in the grid} BACK {Backs in the grid} other {Both sides in the grid}}',
});
