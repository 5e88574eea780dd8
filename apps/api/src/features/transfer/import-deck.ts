import { Refusal } from '@deckwright/deck';
import type { Context } from '../../platform/context/context';
import { requireStorableText } from '../../platform/context/storable-text';
import { ROWS_IN_STEP } from '../../platform/database/steps';
import { readCards } from '../cards/read-cards';
import { changeDeck } from '../decks/change-deck';
import type { Deck } from '../decks/deck-type';
import type { CardChangeInput } from '../editing/card-inputs';
import { applyCardChanges } from '../editing/change-cards';
import { createDecks } from '../editing/create-deck';
import type { DeckImportInput } from './import-input';
import { describeOutcome } from './import-outcome';
import type { DeckImport } from './import-types';
import { asNewRow, type PlannedRow, planRows } from './pairing/plan-rows';
import { requireChangesSeen } from './preview-token';
import { type ReadImport, withSource } from './read-source';
import { storeImportedPictures } from './store-imported-pictures';

interface Stored {
  decks: Deck[];
  plan: PlannedRow[];
}

/** All or nothing. */
export function importDeck(context: Context, input: DeckImportInput): Promise<DeckImport> {
  return withSource(context, input, { isPreview: false }, async (unstored, deck) => {
    if (unstored.problem) throw new Refusal(unstored.problem.code, unstored.problem.reason);
    requireStorableText({ decks: unstored.decks });
    const read = await storeImportedPictures(context, unstored);
    const { decks, plan } = await (deck
      ? addToDeck(context, deck.id, input, read)
      : addAsNewDecks(context, input, read));
    return { ...describeOutcome(read, plan), deck: decks[0] as Deck, decks };
  });
}

async function addAsNewDecks(
  context: Context,
  input: DeckImportInput,
  read: ReadImport,
): Promise<Stored> {
  const lists = read.decks.map((list) => ({ ...list, cards: list.cards.map(asNewRow) }));
  const decks = await createDecks(context, input.collectionId ?? null, lists);
  return { decks, plan: lists.flatMap(({ cards }) => cards) };
}

function changesFor(row: PlannedRow): CardChangeInput[] {
  const { front, back } = row;
  if (row.outcome === 'NEW') return [{ add: { front, back } }];
  if (row.outcome === 'SKIPPED') return [];
  return [{ update: { id: row.card.id, expectedRevision: row.card.revision, front, back } }];
}

function addToDeck(
  context: Context,
  deckId: string,
  { repeats, previewToken }: DeckImportInput,
  read: ReadImport,
): Promise<Stored> {
  const rows = read.decks.flatMap(({ cards }) => cards);
  return changeDeck(context, deckId, async (steps, before) => {
    if (rows.length > ROWS_IN_STEP) steps.expectMany();
    const plan = await planRows(await readCards(steps, before), rows, repeats ?? 'SKIP');
    if (previewToken != null) requireChangesSeen(previewToken, before, plan);
    const changes = plan.flatMap(changesFor);
    const { deck } = await applyCardChanges(context, steps, before, changes, 'IMPORT');
    return { decks: [deck], plan };
  });
}
