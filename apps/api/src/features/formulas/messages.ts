import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('formulas', {
  tooMany: 'Ask for at most {most, number} formulas at once.',
  tooMuch: 'These formulas are too large to draw at once. Ask for fewer.',
});
