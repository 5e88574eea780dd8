import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('print.games.kit', {
  fronts: 'Fronts',
  backs: 'Backs',
  mixed: 'Mixed',
  patternedBacks: 'Patterned backs',
  all: 'All',
});
