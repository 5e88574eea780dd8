import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('print.games.sort', {
  title: 'Card sort',
  description: 'Put each card under its heading.',
  headings: 'The headings are',
  headingsOn:
    '{side, select, FRONT {Fronts as headings} BACK {Backs as headings} other {Either side as headings}}',
});
