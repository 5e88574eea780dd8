import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('print.games.jigsaw', {
  title: 'Jigsaw',
  description: 'Fit the pieces so that every join is a pair. Also called Tarsia.',
  pieces: 'Pieces',
  triangles: 'Triangles',
  squares: 'Squares',
  pairs: 'Pairs',
  triangleCounts: '9 or 18 make a triangle, and 6 or 30 a hexagon.',
  squareCounts: '12, 24 or 40 make a square.',
  decoys: 'False edges on the outside',
  decoysUse: 'Harder: cards that are left over fill the blank edges.',
  pairCount: '{count, plural, one {# pair} other {# pairs}}',
});
