import { printOptionsSchema, type CardDocument, type Frame } from '@deckwright/layout';
import { leavesOf } from '@deckwright/layout/testing';
import { measurer, silhouettesFrom, type PictureSource } from '@deckwright/render';
import type { GameDeal } from '../deal-game';
import { layOutDeal } from '../lay-out-deal';
import { noPictures } from './pictures';
import { english } from './wording';

export async function layOut(
  deal: GameDeal,
  print: object = {},
  pictures: PictureSource = noPictures,
  wording = english,
) {
  const tools = { measurer, wording, silhouetteOf: silhouettesFrom(pictures) };
  const layout = await layOutDeal(deal, printOptionsSchema.parse(print), tools);
  return { ...layout, document: layout.document as CardDocument };
}

/** The runs of text and the emoji in a frame, in painting order. */
export const wordsIn = (frame: Frame): string[] =>
  leavesOf(frame).flatMap((item) => {
    if (item.kind === 'glyphs') return item.glyphs.map((glyph) => glyph.text).join('');
    return item.kind === 'emoji' || item.kind === 'outlines' ? item.text : [];
  });
