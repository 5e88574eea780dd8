// What goes wrong in a pack is told of the deck that it is about.
import { Refusal, type Fix, type Message, type Warning } from '@deckwright/deck';
import { at } from '../lists';
import { say } from './messages';

interface Named {
  deckId: string;
  title: string;
  /** Those of its cards that were chosen, if any were. */
  cardIds?: string[];
}

/** What came of the same work for one deck. */
export type Outcome<Result> = Named & ({ result: Result } | { refusal: Refusal });

type Refused = Named & { refusal: Refusal };

const DECKS_NAMED = 5;

const about = ({ title }: Pick<Named, 'title'>, sentence: Message): Message =>
  say.aboutDeck({ title, sentence });

const distinct = <T>(items: T[], keyOf: (item: T) => unknown): T[] => [
  ...new Map(items.map((item) => [JSON.stringify(keyOf(item)), item])).values(),
];

export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

function leaveOut(refused: Refused[], others: Named[]): Fix[] {
  if (others.length === 0) return [];
  const count = refused.length;
  const label =
    count === 1 ? say.leaveOutDeck({ title: at(refused, 0).title }) : say.leaveOutDecks({ count });
  const deckIds = others.map(({ deckId }) => deckId);
  const cardIds = others.flatMap((deck) => deck.cardIds ?? []);
  return [{ label, input: { deckIds, ...(cardIds.length > 0 && { cardIds }) } }];
}

/** Every deck's result, or else one Refusal that names each deck that has none, with its reason. */
export function requireAll<Result>(outcomes: Outcome<Result>[]): Result[] {
  const refused = outcomes.filter((outcome) => 'refusal' in outcome);
  const made = outcomes.filter((outcome) => 'result' in outcome);
  if (refused.length === 0) return made.map(({ result }) => result);

  const first = at(refused, 0).refusal;
  const cardIds = refused.flatMap(({ refusal }) => refusal.details.cardIds ?? []);
  const reasons = distinct(refused, ({ refusal }) => refusal.reason);
  // What stops every deck alike is the fault of none.
  if (made.length === 0 && reasons.length === 1 && cardIds.length === 0) throw first;

  const more = refused.length - DECKS_NAMED;
  const list = [
    ...refused.slice(0, DECKS_NAMED).map((deck) => about(deck, deck.refusal.reason)),
    ...(more > 0 ? [say.moreDecks({ count: more })] : []),
  ];
  const own = refused.flatMap(({ refusal }) => refusal.details.fixes ?? []);
  throw new Refusal(first.code, say.sentences({ list: { list, type: 'sentences' } }), {
    deckIds: refused.map(({ deckId }) => deckId),
    cardIds,
    fixes: [...leaveOut(refused, made), ...distinct(own, ({ label }) => label.id)],
  });
}

/** A warning about the paper is every deck's, and is given once. */
export function warningsOfDecks(decks: { title: string; warnings: Warning[] }[]): Warning[] {
  const named = decks.flatMap((deck) =>
    deck.warnings.map((warning) =>
      warning.code === 'NEAR_PAPER_EDGE'
        ? warning
        : { ...warning, message: about(deck, warning.message) },
    ),
  );
  return distinct(named, ({ message, cardIds }) => [message, cardIds]);
}

export function checksOfDecks(decks: { title: string; checks: Message[] }[]): Message[] {
  return decks.map((deck) =>
    say.aboutDeck({ title: deck.title, sentence: { list: deck.checks, type: 'sentences' } }),
  );
}
