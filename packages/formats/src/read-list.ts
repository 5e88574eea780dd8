import { SIDES, type Side } from '@deckwright/deck';
import { noCards } from './cards/find-problem';
import { readTable, type TableReading } from './cards/read-table';
import { warnOfDoubt } from './cards/warnings';
import { proposeLanguage } from './languages/propose-language';
import { share } from './measures';
import { openSource } from './open-source';
import type { Choices, ImportedCard, ImportedDeck, Reading, Rival, Source } from './reading';
import type { Table } from './table';

const RIVAL_CARDS = 20;
const MOSTLY_ALIKE = 0.85;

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
  const rival = doubt && readRival(firstTable, choices, { dialect, decks: first.decks }, doubt);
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
function readRival(
  table: Table,
  choices: Choices,
  given: Pick<TableReading, 'dialect' | 'decks'>,
  { start, ...doubt }: NonNullable<TableReading['doubt']>,
): Rival | undefined {
  const other = { ...choices, ...doubt.choices };
  const reading = start
    ? readTable({ rows: start }, other, {
        ...given.dialect,
        columnSeparator: other.columnSeparator,
      })
    : readTable(table, other, given.dialect);
  const [givenCards, cards] = [cardsOf(given.decks), cardsOf(reading.decks)];
  const known = new Set(givenCards.map(sidesOf));
  const alike = share(cards, (card) => known.has(sidesOf(card)));
  // Two separators of a mixed list differ in a few lines. Two headers or encodings always do.
  const isSame =
    other.columnSeparator !== choices.columnSeparator
      ? alike > MOSTLY_ALIKE &&
        cards.length >
          MOSTLY_ALIKE * givenCards.filter(({ row }) => row <= (start?.at(-1)?.number ?? 0)).length
      : alike === 1 && (start !== undefined || cards.length === givenCards.length);
  return reading.problem || isSame ? undefined : { ...doubt, cards: cards.slice(0, RIVAL_CARDS) };
}

function cardsOf(decks: ImportedDeck[]): ImportedCard[] {
  return decks.flatMap(({ cards }) => cards);
}

function sidesOf(card: ImportedCard): string {
  return SIDES.map((side) => card[side].text).join('\t');
}

async function withProposedLanguages(deck: ImportedDeck): Promise<ImportedDeck> {
  const propose = async (side: Side): Promise<string | null> =>
    deck[`${side}Language`] ? null : proposeLanguage(deck.cards.map((card) => card[side].text));
  return {
    ...deck,
    proposedLanguages: { front: await propose('front'), back: await propose('back') },
  };
}
