import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('print.games.flashcards', {
  title: 'Flashcards',
  description: 'To learn from, to hold up, or for the wall.',
  layout: 'Layout',
  twoSided: 'Two-sided',
  oneSide: 'One side',
  together: 'Together',
  noBacks: 'These cards have only one side, so no backs print.',
  togetherUse: 'Front and back on one side, as for a wall.',
  cornerLabel: 'Number and deck name in a corner',
  firstSide: '{layout, select, ONE_SIDE {Side to print} other {Side shown first}}',
  shuffle: 'Shuffle the cards',
  sideFirst:
    '{firstSide, select, FRONT {Fronts first} BACK {Backs first} other {Either side first}}',
  shuffled: 'Shuffled',
  inOrder: 'In deck order',
  sampleBack: 'cat',
  sampleFront: 'chat',
});
