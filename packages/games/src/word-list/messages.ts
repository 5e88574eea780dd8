import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('wordList', {
  name: 'word list',
  makes: '{count, plural, one {# line} other {# lines}} to learn, fold and test',
  needsCard: 'Needs 1 card',
  noCards: 'A word list needs 1 card or more. Add a card to the deck.',
  empty: '{count, plural, one {# empty card is} other {# empty cards are}} left out: {rows}.',
  checked:
    '{count, plural, one {The card has} other {Each of the # cards has}} a line, with its own front and back.',

  heading: 'Word list',
  instruction: 'Fold on the dotted line and test yourself. Tick a circle each time you are right.',
  instructionToCopy: 'Read each one. Fold on the dotted line to hide it, write it, then check.',
});
