import { Refusal, SIDES, type Side } from '@deckwright/deck';
import { noCards } from './cards/find-problem';
import { readTable } from './cards/read-table';
import { warnOfDoubt } from './cards/warnings';
import { proposeLanguage } from './languages/propose-language';
import { openSource, type Opened } from './open-source';
import type { Choices, Doubt, ImportedCard, ImportedDeck, Reading, Rival, Source } from './reading';

const RIVAL_CARDS = 20;

/**
 * Source → table → cards. Throws a Refusal where there is no table to show; what other choices
 * could mend comes back as the reading's `problem`, beside what was understood.
 */
export async function readList(source: Source, choices: Choices = {}): Promise<Reading> {
  const opened = await openSource(source, choices);
  if ('decks' in opened) return opened;
  const { tables, loadPicture, ...dialect } = opened;
  const [firstTable = { rows: [] }, ...otherTables] = tables;
  const { doubt, ...first } = readTable(firstTable, choices, dialect);
  // Row numbers are those of the first sheet.
  const forOthers = { ...choices, headerRow: undefined, rowsTaken: [], rowsLeftOut: [] };
  const readings = [first, ...otherTables.map((table) => readTable(table, forOthers, dialect))];

  const filled = readings.flatMap(({ decks }) => decks).filter(({ cards }) => cards.length > 0);
  const rival = doubt && (await readRival(source, opened, choices, doubt, first.decks));
  const problem = readings.find((reading) => reading.problem)?.problem;
  return {
    ...first,
    decks: filled.length > 0 ? await Promise.all(filled.map(withProposedLanguages)) : first.decks,
    warnings: [
      ...(rival ? [warnOfDoubt(rival)] : []),
      ...readings.flatMap(({ warnings }) => warnings),
    ],
    rival,
    problem: problem ?? (filled.length === 0 ? noCards() : null),
    loadPicture,
  };
}

/** There is nothing to ask where the other reading fails, or gives the same cards. */
async function readRival(
  source: Source,
  opened: Opened,
  choices: Choices,
  doubt: Doubt,
  decks: ImportedDeck[],
): Promise<Rival | undefined> {
  const other = { ...choices, ...doubt.choices };
  const isOtherText =
    opened.columnSeparator !== undefined && other.columnSeparator !== choices.columnSeparator;
  const reopened = isOtherText ? await openSource(source, other).catch(unlessRefused) : opened;
  if (!reopened || 'decks' in reopened || !reopened.tables[0]) return undefined;
  const reading = readTable(reopened.tables[0], other, reopened);
  const [given, cards] = [cardsOf(decks), cardsOf(reading.decks)];
  const isSame =
    given.length === cards.length && given.every((card, at) => isSameCard(card, cards[at]));
  if (reading.problem || cards.length === 0 || isSame) return undefined;
  return { ...doubt, cards: cards.slice(0, RIVAL_CARDS) };
}

function unlessRefused(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}

function cardsOf(decks: ImportedDeck[]): ImportedCard[] {
  return decks.flatMap(({ cards }) => cards);
}

function isSameCard(card: ImportedCard, other?: ImportedCard): boolean {
  return SIDES.every((side) => card[side].text === other?.[side].text);
}

async function withProposedLanguages(deck: ImportedDeck): Promise<ImportedDeck> {
  const propose = async (side: Side): Promise<string | null> =>
    deck[`${side}Language`] ? null : proposeLanguage(deck.cards.map((card) => card[side].text));
  return {
    ...deck,
    proposedLanguages: { front: await propose('front'), back: await propose('back') },
  };
}
