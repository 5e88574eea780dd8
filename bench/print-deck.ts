import { dealGame, layOutDeal } from '@deckwright/games';
import { printOptionsSchema, type Face } from '@deckwright/layout';
import {
  measurer,
  renderPdf,
  renderSvg,
  silhouettesFrom,
  type PictureSource,
} from '@deckwright/render';
import type { Pair } from './word-pairs';

export type Faces = [front: Face, back: Face];

const noPictures: PictureSource = (id) => Promise.reject(new Error(`There is no picture ${id}.`));

export function textCards(pairs: Pair[]): Faces[] {
  const face = (text: string): Face => ({ text, hint: '', picture: null });
  return pairs.map(([front, back]) => [face(front), face(back)]);
}

/** All that a job or a preview does before it paints: deal, verify, fit every face, and warn. */
async function layOut(faces: Faces[], pictures: PictureSource) {
  const cards = faces.map(([front, back], index) => ({ id: `${index}`, front, back }));
  const deck = { title: 'Benchmark', frontLanguage: 'fr', backLanguage: 'en', cards };
  const deal = dealGame({ deck, game: { flashcards: {} }, seed: 'benchmark' });
  const tools = { measurer, silhouetteOf: silhouettesFrom(pictures) };
  const printable = await layOutDeal(deal, printOptionsSchema.parse({}), tools);
  printable.warnings();
  return printable.document;
}

export async function printDeck(faces: Faces[], pictures = noPictures): Promise<Uint8Array> {
  return renderPdf(await layOut(faces, pictures), pictures);
}

export async function previewDeck(faces: Faces[]): Promise<string> {
  return renderSvg((await layOut(faces, noPictures)).page(1), noPictures);
}
