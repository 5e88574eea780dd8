import type { ListFace } from '@deckwright/formats';
import { readCards } from '../cards/read-cards';
import type { Context } from '../graphql/context';
import type { DeckImportInput } from './import-input';
import { CARDS_IN_PREVIEW, type ReadImport } from './import-task';
import type { ImportFace, ImportPreview } from './import-types';
import { mergeCards } from './merge-cards';
import { readSource } from './read-source';
import { inRowOrder } from './skipped-rows';

export async function previewImport(
  context: Context,
  input: DeckImportInput,
): Promise<ImportPreview> {
  const read = await readSource(context, input, { isPreview: true });
  const rows = read.decks.flatMap(({ cards }) => cards);
  const deck = input.deckId == null ? [] : await readCards(context.db, input.deckId);
  const { changes, ...outcome } = mergeCards(deck, rows, input.repeats ?? 'SKIP');
  const show = ({ picture, ...words }: ListFace): ImportFace => ({
    ...words,
    thumbnail: picture && thumbnailOf(picture, read.pictures),
  });
  return {
    ...read.dialect,
    ...outcome,
    layout: read.layout,
    titles: read.decks.map(({ title }) => title),
    cards: rows
      .slice(0, CARDS_IN_PREVIEW)
      .map(({ row, front, back }) => ({ row, front: show(front), back: show(back) })),
    skippedRows: inRowOrder(read.skipped, outcome.skippedRows),
    problem: read.problem?.message ?? null,
  };
}

function thumbnailOf(name: string, unpacked: ReadImport['pictures']): string | null {
  if (!unpacked) return `/pictures/${encodeURIComponent(name)}?size=thumbnail`;
  const small = unpacked.get(name);
  return small
    ? `data:${small.mediaType};base64,${Buffer.from(small.bytes).toString('base64')}`
    : null;
}
