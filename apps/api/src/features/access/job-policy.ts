import type { GenerationJob, Prisma } from '../../generated/prisma/client';
import type { Viewer } from '../../platform/context/viewer';
import { collectionsWhereMay, decksWhereMay, type DeckOwnership, mayWithDeck } from './deck-policy';

/** Spelt out, since in SQL the `NOT` of `decksWhereMay` would miss the decks that have a null. */
function hiddenDecks(viewer: Viewer): Prisma.DeckWhereInput {
  return {
    OR: [
      { deletedAt: { not: null } },
      { collectionId: null, OR: [{ authorId: null }, { authorId: { not: viewer.id } }] },
      { collectionId: { not: null, notIn: collectionsWhereMay(viewer, 'view') } },
    ],
  };
}

/**
 * A job is open to those who may see every one of its decks now. With no deck, it is its maker's.
 * One with a QR code holds a link's secret, and so is only for those who may see the deck's links.
 */
export function visibleJobs(viewer: Viewer): Prisma.GenerationJobWhereInput {
  return {
    OR: [
      { deck: decksWhereMay(viewer, 'view'), linkAddress: null },
      { deck: decksWhereMay(viewer, 'manage') },
      { decksAs: { not: null }, decks: { none: { deck: hiddenDecks(viewer) } } },
      { deckId: null, decksAs: null, creatorId: viewer.id },
    ],
  };
}

export function mayCancelJob(
  viewer: Viewer,
  job: Pick<GenerationJob, 'creatorId'>,
  decks: DeckOwnership[],
): boolean {
  if (job.creatorId === viewer.id) return true;
  return decks.length > 0 && decks.every((deck) => mayWithDeck(viewer, 'manage', deck));
}
