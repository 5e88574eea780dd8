import type { Steps } from '../../platform/database/steps';
import { type CardState, contentOf } from '../cards/card-state';
import { readCardsById } from '../cards/read-cards';
import { idInCopy } from '../editing/id-in-copy';
import { readDetailsAt, readNetEdits } from '../history/read-past';
import type { DeckSource, Languages } from './following-types';
import { type Difference, findDifferences, type ThreeWays } from './merge-card';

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

/** The two languages go together, since swapping the sides changes both. */
async function newLanguages(
  steps: Steps,
  { copy, source, origin }: DeckSource,
): Promise<Languages | null> {
  const base = await readDetailsAt(steps, source, origin.sourceVersion);
  const { frontLanguage, backLanguage } = source;
  const areNew = sameLanguages(copy, base) && !sameLanguages(source, base);
  return areNew ? { frontLanguage, backLanguage } : null;
}

/** `base` comes from the source's history, which its viewers may not see: never put it in an answer. */
export async function compareWithSource(steps: Steps, following: DeckSource): Promise<Comparison> {
  const { copy, source, origin } = following;
  const netEdits = await readNetEdits(steps, source.id, origin.sourceVersion + 1, source.version);
  const edits = [...netEdits]
    .map(([sourceCardId, { before, after }]) => ({
      id: idInCopy(origin.salt, sourceCardId),
      position: (after ?? before)?.position ?? 0,
      before,
      after,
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
    languages: await newLanguages(steps, following),
  };
}
