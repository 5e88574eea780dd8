import type { ListFace } from '@deckwright/formats';
import { readCards } from '../cards/read-cards';
import type { Context } from '../graphql/context';
import type { DeckImportInput } from './import-input';
import type { ImportFace, ImportPreview } from './import-types';
import { mergeCards } from './merge-cards';
import { readSource } from './read-source';
import { inRowOrder } from './skipped-rows';

const CARDS_SHOWN = 24;

export async function previewImport(
  context: Context,
  input: DeckImportInput,
): Promise<ImportPreview> {
  const read = await readSource(context, input, CARDS_SHOWN);
  const rows = read.decks.flatMap(({ cards }) => cards);
  const deck = input.deckId == null ? [] : await readCards(context.db, input.deckId);
  const { changes, ...outcome } = mergeCards(deck, rows, input.repeats ?? 'SKIP');
  const show = ({ picture, ...words }: ListFace): ImportFace => ({ ...words, thumbnail: null });
  return {
    ...read.dialect,
    ...outcome,
    layout: read.layout,
    titles: read.decks.map(({ title }) => title),
    cards: rows
      .slice(0, CARDS_SHOWN)
      .map(({ row, front, back }) => ({ row, front: show(front), back: show(back) })),
    skippedRows: inRowOrder(read.skipped, outcome.skippedRows),
    problem: read.problem?.message ?? null,
  };
}
