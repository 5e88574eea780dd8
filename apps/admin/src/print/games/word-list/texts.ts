import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('print.games.wordList', {
  title: 'Word list',
  description: 'A table to learn from. Fold it to hide one side.',
  firstSide: 'On the left',
  firstSideIs:
    '{side, select, FRONT {Fronts on the left} BACK {Backs on the left} other {Both sides on the left}}',
});
