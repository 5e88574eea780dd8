import { defineTexts } from '../../language/define-texts';

export const texts = defineTexts('print.several', {
  deckCount: '{count, plural, one {# deck} other {# decks}}',
  howToPrint: 'How to print these decks',
  asOne: 'Play as one',
  eachDeck: 'Print each',
  asOneMeans: 'The cards of all the decks are used as one deck.',
  eachDeckMeans: 'Each deck has its own sheets, all in one file.',
  allCards: 'Use all the cards',
});
