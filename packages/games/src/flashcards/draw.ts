import { cardSizeOf, decorate, type CardShape, type PrintOptions } from '@deckwright/layout';
import type { Design, Studio } from '../drawing/design';
import { faceAt } from '../drawing/faces-of';
import { wholeFace, type WholeFace } from '../drawing/whole-face';

export function cardShape(print: PrintOptions): CardShape {
  return cardSizeOf(print);
}

export function design(studio: Studio): Design {
  const { cards, card, print } = studio;
  const [frontStyle, backStyle] = [decorate(card, 'front', print), decorate(card, 'back', print)];
  const front = (index: number): WholeFace =>
    wholeFace(studio, faceAt(cards, index, 0), frontStyle);
  const back = (index: number): WholeFace => wholeFace(studio, faceAt(cards, index, 1), backStyle);
  return {
    twoSided: true,
    draw: (index, mark) => ({ front: front(index).draw(mark), back: back(index).draw(mark) }),
    fitsOn: (index) => [front(index), back(index)],
  };
}
