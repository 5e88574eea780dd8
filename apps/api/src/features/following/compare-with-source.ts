import type { Steps } from '../../platform/database/steps';
import { type CardState, contentOf } from '../cards/card-state';
import { readCardsById } from '../cards/read-cards';
import { idInCopy } from '../editing/id-in-copy';
import { readDetailsAt, readNetEdits } from '../history/read-past';
import type { DeckSource, Languages } from './following-types';
import { type Difference, type Faces, findDifferences, type ThreeWays } from './merge-card';

export interface ComparedCard extends ThreeWays {
  /** In the copy. */
  id: string;
  stored: CardState | undefined;
  differences: (Difference & { id: string })[];
}

export interface Comparison {
  /** Those with a difference, in the source's order. */
  cards: ComparedCard[];
  languages: Languages | null;
}

const sameLanguages = (a: Languages, b: Languages): boolean =>
  a.frontLanguage === b.frontLanguage && a.backLanguage === b.backLanguage;

const areReversed = (a: Languages, b: Languages): boolean =>
  a.frontLanguage !== a.backLanguage &&
  sameLanguages(a, { frontLanguage: b.backLanguage, backLanguage: b.frontLanguage });

/** A copy keeps its own way round, so a card of a deck with the languages reversed is turned. */
function facing(copy: Languages, deck: Languages, card: Faces): Faces {
  return card && areReversed(copy, deck) ? { front: card.back, back: card.front } : card;
}

function newLanguages(base: Languages, source: Languages, copy: Languages): Languages | null {
  const isOwnChoice = !sameLanguages(copy, base);
  if (isOwnChoice || sameLanguages(source, copy) || areReversed(source, copy)) return null;
  return { frontLanguage: source.frontLanguage, backLanguage: source.backLanguage };
}

/** `base` comes from the source's history, which its viewers may not see: never put it in an answer. */
export async function compareWithSource(steps: Steps, following: DeckSource): Promise<Comparison> {
  const { copy, source, origin } = following;
  const base = await readDetailsAt(steps, source, origin.sourceVersion);
  const netEdits = await readNetEdits(steps, source.id, origin.sourceVersion + 1, source.version);
  const edits = [...netEdits]
    .map(([sourceCardId, { before, after }]) => ({
      id: idInCopy(origin.salt, sourceCardId),
      position: (after ?? before)?.position ?? 0,
      before: facing(copy, base, before),
      after: facing(copy, source, after),
    }))
    .sort((a, b) => a.position - b.position);
  const ids = edits.map(({ id }) => id);
  const storedCards = await readCardsById(steps, copy.id, ids);

  const cards = edits.map(({ id, before, after }): ComparedCard => {
    const stored = storedCards.get(id);
    const ways = { base: before, source: after, copy: contentOf(stored) };
    // With the revision in its ID, a choice never reaches an edit that its chooser has not seen.
    const differences = findDifferences(ways).map((difference) => ({
      ...difference,
      id: [id, difference.side ?? 'card', stored?.revision ?? 0].join('.'),
    }));
    return { ...ways, id, stored, differences };
  });
  return {
    cards: cards.filter(({ differences }) => differences.length > 0),
    languages: newLanguages(base, source, copy),
  };
}
