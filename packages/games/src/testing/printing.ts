import { printOptionsSchema, type Frame } from '@deckwright/layout';
import { leavesOf } from '@deckwright/layout/testing';
import { measurer, silhouettesFrom, type PictureSource } from '@deckwright/render';
import type { Deal } from '../dealing/deal';
import { layOutDeal } from '../drawing/lay-out-deal';
import { noPictures } from './pictures';

export const layOut = (deal: Deal, print: object = {}, pictures: PictureSource = noPictures) =>
  layOutDeal(deal, printOptionsSchema.parse(print), {
    measurer,
    silhouetteOf: silhouettesFrom(pictures),
  });

/** The runs of text and the emoji in a frame, in painting order. */
export const wordsIn = (frame: Frame): string[] =>
  leavesOf(frame).flatMap((item) => {
    if (item.kind === 'glyphs') return item.glyphs.map((glyph) => glyph.text).join('');
    return item.kind === 'emoji' ? item.text : [];
  });
