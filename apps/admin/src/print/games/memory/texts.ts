import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('print.games.memory', {
  title: 'Memory',
  description: 'Turn over two tiles, and keep the pairs.',
  pairs: 'Pairs',
  furtherSets: 'Print the rest as further sets',
  furtherSetsUse: 'Each is a game by itself, with its own mark.',
  withFurtherSets: 'With further sets',
  backs: 'Backs of the tiles',
  blank: 'Blank',
  blankUse: 'Prints on one side only',
  onePattern: 'One pattern',
  onePatternUse: 'Words cannot show through',
  twoPatterns: 'Two patterns',
  twoPatternsUse: 'Easier: turn over one of each',
  pairCount: '{count, plural, one {# pair} other {# pairs}}',
  backsAre: 'Backs: {backs, select, NONE {blank} PATTERN {one pattern} other {two patterns}}',
  star: 'star',
});
