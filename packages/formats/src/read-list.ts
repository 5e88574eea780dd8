import { findProblem, noCards } from './cards/find-problem';
import { makeCards } from './cards/make-cards';
import { openSource } from './open-source';
import type { Choices, Reading, Source } from './reading';

/**
 * Source → table → cards. Throws a Refusal where there is no table to show; what other choices
 * could mend comes back as the reading's `problem`, beside what was understood.
 */
export async function readList(source: Source, choices: Choices = {}): Promise<Reading> {
  const opened = await openSource(source, choices);
  if ('decks' in opened) return opened;
  const {
    tables: [table = { rows: [] }],
    loadPicture,
    ...dialect
  } = opened;
  const { cards, problem, ...outcome } = makeCards(table, choices, dialect.kind === 'TEXT');
  const guessedEncoding = choices.encoding === undefined ? dialect.encoding : undefined;
  return {
    ...outcome,
    dialect,
    warnings: [],
    decks: [{ title: '', frontLanguage: null, backLanguage: null, tags: [], credit: null, cards }],
    problem: problem ?? (cards.length === 0 ? noCards() : findProblem(cards, guessedEncoding)),
    loadPicture,
  };
}
