import { LRUCache } from 'lru-cache';
import type { Context } from '../../platform/context/context';
import { withRoomFor } from '../../platform/context/memory-room';
import { spendOnCards } from '../../platform/context/request-cost';
import { ROWS_IN_STEP, statementByStatement } from '../../platform/database/steps';
import { defineLoader } from '../../platform/graphql/loader';
import { decksWhereMay } from '../access/deck-policy';
import { textBytesOf } from '../cards/card-state';
import type { Deck } from '../decks/deck-type';
import { compareWithSource } from './compare-with-source';
import type { DeckSource, SourceChanges } from './following-types';

/** A source that the viewer may not see is the same as none. */
export const loadSource = defineLoader<Deck, DeckSource | null>(async ({ db, viewer }, copies) => {
  const origins = await db.origin.findMany({
    where: { deckId: { in: copies.map(({ id }) => id) }, source: decksWhereMay(viewer, 'view') },
    include: { source: true },
  });
  return copies.map((copy) => {
    const origin = origins.find(({ deckId }) => deckId === copy.id);
    return origin ? { copy, source: origin.source, origin } : null;
  });
});

const EDITS_IN_SPAN = `
  FROM "CardEdit" WHERE "deckId" = span.deck AND version > span.since AND version <= span.until`;

// What was changed and changed back, or only moved, is no change. More edits than one step reads count as one.
const HAVE_CHANGED = `
  SELECT (base.details ->> 'frontLanguage', base.details ->> 'backLanguage')
      IS DISTINCT FROM (latest.details ->> 'frontLanguage', latest.details ->> 'backLanguage')
    OR EXISTS (SELECT ${EDITS_IN_SPAN} OFFSET ${ROWS_IN_STEP})
    OR EXISTS (
      SELECT FROM (SELECT * ${EDITS_IN_SPAN} LIMIT ${ROWS_IN_STEP}) edit
      GROUP BY "cardId"
      HAVING (array_agg(before - 'position' ORDER BY version))[1]
        IS DISTINCT FROM (array_agg(after - 'position' ORDER BY version DESC))[1]
    ) AS changed
  FROM unnest($1::text[], $2::int[], $3::int[]) WITH ORDINALITY AS span(deck, since, until, key)
  LEFT JOIN "DeckVersion" base ON (base."deckId", base.version) = (span.deck, span.since)
  LEFT JOIN "DeckVersion" latest ON (latest."deckId", latest.version) = (span.deck, span.until)
  ORDER BY span.key`;

const loadHasChanged = defineLoader<DeckSource, boolean>(async ({ pool }, keys) => {
  const { rows } = await pool.query<{ changed: boolean }>(HAVE_CHANGED, [
    keys.map(({ source }) => source.id),
    keys.map(({ origin }) => origin.sourceVersion),
    keys.map(({ source }) => source.version),
  ]);
  return rows.map(({ changed }) => changed);
});

/** Saved versions never change, so neither does an answer. */
const answers = new LRUCache<string, boolean>({ max: 10_000 });

export async function hasSourceChanged(context: Context, following: DeckSource): Promise<boolean> {
  const { source, origin } = following;
  if (source.version === origin.sourceVersion) return false;
  const span = `${source.id} ${origin.sourceVersion} ${source.version}`;
  const known = answers.get(span);
  if (known !== undefined) return known;
  spendOnCards(context, ROWS_IN_STEP, 0);
  const hasChanged = await loadHasChanged(context, following);
  answers.set(span, hasChanged);
  return hasChanged;
}

export async function readSourceChanges(
  context: Context,
  following: DeckSource,
): Promise<SourceChanges> {
  const { copy, source, origin } = following;
  const editCount = await context.db.cardEdit.count({
    where: { deckId: source.id, version: { gt: origin.sourceVersion, lte: source.version } },
  });
  spendOnCards(context, editCount, 0);
  const { cards, languages } = await withRoomFor(context, copy.textBytes + source.textBytes, () =>
    compareWithSource(statementByStatement(context.db), following),
  );
  for (const card of cards)
    spendOnCards(context, 0, textBytesOf(card.copy) + textBytesOf(card.source));
  return {
    sourceVersion: source.version,
    languages,
    cards: cards.flatMap((card) =>
      card.differences.map(({ id, side, isContested }) => ({
        id,
        isOnFront: side !== 'back',
        isOnBack: side !== 'front',
        isContested,
        inCopy: card.copy,
        inSource: card.source,
      })),
    ),
  };
}
