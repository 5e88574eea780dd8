import { htmlOf } from '@deckwright/deck';
import type { ImportedDeck } from '@deckwright/formats';
import type { Context } from '../../platform/context/context';
import { pictureIdsOn } from '../cards/attach-pictures';
import type { StoredFace } from '../cards/card-state';
import { loadCards } from '../cards/load-cards';
import { inputFor } from './import-choices';
import type { DeckImportInput } from './import-input';
import { describeOutcome } from './import-outcome';
import { asNewRow, type PlannedRow, planRows } from './pairing/plan-rows';
import { previewToken } from './preview-token';
import type { ImportCard, ImportFace, ImportPreview, PreviewedDeck } from './preview-types';
import { type ReadImport, withSource } from './read-source';
import { withPictureIds } from './rename-pictures';

const CARDS_OF_DECK = 5;

type ShowRow = (row: PlannedRow) => ImportCard;

export function previewImport(context: Context, input: DeckImportInput): Promise<ImportPreview> {
  // A preview gives the titles that the list itself has.
  return withSource(context, { ...input, title: null }, { isPreview: true }, async (read, deck) => {
    const cards = deck ? await loadCards(context, deck) : [];
    const idOf = (name: string): string | null => (read.previewed?.get(name) ?? { id: name }).id;
    const decks = read.decks.map((one) => ({ ...one, cards: withPictureIds(one.cards, idOf) }));
    const rows = decks.flatMap((one) => one.cards);
    const plan = deck ? await planRows(cards, rows, input.repeats ?? 'SKIP') : rows.map(asNewRow);
    const show = showingRows(read, new Set(pictureIdsOn(cards)));
    const { rival } = read;
    return {
      ...read.dialect,
      ...describeOutcome(read, plan),
      layout: read.layout,
      titles: decks.map(({ title }) => title),
      decks: describeDecks(decks, plan, show),
      rows: { plan, show },
      rival: rival && {
        description: rival.description,
        input: inputFor(rival.choices),
        keep: inputFor(rival.keep),
        cards: withPictureIds(rival.cards, idOf).map(asNewRow).map(show),
      },
      repeatCount: plan.filter(({ isRepeat }) => isRepeat).length,
      previewToken: deck && previewToken(deck, plan),
      problem: read.problem?.reason ?? null,
    };
  });
}

function describeDecks(decks: ImportedDeck[], plan: PlannedRow[], show: ShowRow): PreviewedDeck[] {
  let end = 0;
  return decks.map(({ title, frontLanguage, backLanguage, proposedLanguages, cards }) => ({
    title,
    frontLanguage,
    backLanguage,
    proposedFrontLanguage: proposedLanguages?.front ?? null,
    proposedBackLanguage: proposedLanguages?.back ?? null,
    cardCount: cards.length,
    cards: plan
      .slice(end, (end += cards.length))
      .slice(0, CARDS_OF_DECK)
      .map(show),
  }));
}

function showingRows({ previewed }: ReadImport, idsInDeck: Set<string>): ShowRow {
  const thumbnails = new Map(
    [...(previewed?.values() ?? [])].flatMap(({ id, thumbnail }) =>
      thumbnail ? [[id, thumbnail] as const] : [],
    ),
  );
  function thumbnailOf(id: string): string | null {
    if (!previewed || idsInDeck.has(id))
      return `/pictures/${encodeURIComponent(id)}?size=thumbnail`;
    const small = thumbnails.get(id);
    return small
      ? `data:${small.mediaType};base64,${Buffer.from(small.bytes).toString('base64')}`
      : null;
  }
  const show = ({ pictureId, ...words }: StoredFace): ImportFace => ({
    ...words,
    html: htmlOf(words),
    hasPicture: pictureId !== null,
    thumbnail: pictureId && thumbnailOf(pictureId),
  });
  return (row) => {
    const card = row.outcome === 'NEW' ? undefined : row.card;
    return {
      row: row.row,
      outcome: row.outcome,
      reason: row.outcome === 'SKIPPED' ? row.reason : null,
      isUnclear: row.outcome === 'NEW' && row.mayMean !== undefined,
      front: show(row.front),
      back: show(row.back),
      inDeck: card ? { id: card.id, front: show(card.front), back: show(card.back) } : null,
    };
  };
}
