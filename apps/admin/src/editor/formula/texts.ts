import { defineTexts } from '../../language/define-texts';

export const texts = defineTexts('editor.formula', {
  formula: 'Formula',
  howToWrite: 'How to write it',
  maths: 'Maths',
  chemistry: 'Chemistry',
  tex: 'TeX',
  onTheCard: 'On the card',

  mathsHelp: 'Type, or use the buttons. The arrow keys move from box to box.',
  builderDidNotLoad: 'The maths tools did not load. Check your connection, or choose TeX.',
  notBuildable: 'This formula cannot be changed here. Choose Chemistry or TeX, or start again.',
  startAgain: 'Start again',
  fillTheBoxes: 'Fill in the empty boxes, or delete them.',
  unknownSign: 'One of these signs may not print. Delete it, or choose TeX to check it.',

  shapes: 'Fractions, powers and roots',
  fraction: 'Fraction',
  power: 'Power',
  index: 'Small and low',
  squareRoot: 'Square root',
  otherRoot: 'Other root',
  brackets: 'Brackets',
  absoluteValue: 'Absolute value',
  dotAbove: 'Dot above',
  lineAbove: 'Line above',
  arrowAbove: 'Arrow above',
  column: 'Column vector',
  integral: 'Integral',
  sum: 'Sum',
  signs: 'Signs',
  greek: 'Greek letters',

  substanceOrReaction: 'Substance or reaction',
  chemistryHelp:
    'Type it on one line, such as 2H2 + O2 -> 2H2O. The numbers go down by themselves.',
  plus: 'Plus',
  gives: 'Reaction arrow',
  equilibrium: 'Arrows both ways',
  positive: 'Positive charge',
  negative: 'Negative charge',

  formulaInTex: 'Formula in TeX',
  texHelp: 'For example: {example}',
});
