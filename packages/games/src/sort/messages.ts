import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('sort', {
  name: 'card sort',
  makes:
    '{cards, plural, one {# card} other {# cards}} under {headings, plural, one {# heading} other {# headings}}',
  needsGroups: 'Needs cards that share a back, such as “acid”',
  noGroups:
    '{side, select, front {A card sort needs two or more groups, and most cards must share their front with another. Write each card’s group on its front, such as “acid” or “alkali”.} other {A card sort needs two or more groups, and most cards must share their back with another. Write each card’s group on its back, such as “acid” or “alkali”.}}',
  useSide: '{side, select, front {Use the fronts as headings} other {Use the backs as headings}}',
  nearHeadings:
    'Some headings are almost the same, and each has its own group: {faces}. Write them alike to join the groups.',
  checkedCards:
    'Each of the {cards, number} cards prints once, and belongs under exactly one of the {headings, number} headings.',
  checkedPrinted: 'Each of the {cards, number} cards prints once, and has its heading.',
  checkedKey: 'The key lists every card under its heading.',
  keyHeading: 'Card sort: the groups',
  keyAdvice: 'Each heading, with the cards that go under it.',
  rulesTitle: 'Card sort',
  players: 'For 1 to 4 players, working together',
  ruleHeadings: 'Find the headings, which have a thick frame. Lay them in a row.',
  ruleMix: 'Mix the other cards, and put them in a pile.',
  ruleSort: 'Take turns. Take a card, put it under a heading, and say why it goes there.',
  ruleFinish: 'You have finished when you agree about every card.',
});
