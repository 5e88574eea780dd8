import type { GenerationJob, Prisma } from '../../generated/prisma/client';
import type { Viewer } from '../../platform/context/viewer';
import { decksWhereMay, type DeckOwnership, mayWithDeck } from './deck-policy';

/**
 * A job is open to those who may see its deck now. With no deck, it is its maker's.
 * One with a QR code holds a link's secret, and so is only for those who may see the deck's links.
 */
export function visibleJobs(viewer: Viewer): Prisma.GenerationJobWhereInput {
  return {
    OR: [
      { deck: decksWhereMay(viewer, 'view'), linkAddress: null },
      { deck: decksWhereMay(viewer, 'manage') },
      { deckId: null, creatorId: viewer.id },
    ],
  };
}

export function mayCancelJob(
  viewer: Viewer,
  job: Pick<GenerationJob, 'creatorId'>,
  deck: DeckOwnership | null,
): boolean {
  return job.creatorId === viewer.id || (deck !== null && mayWithDeck(viewer, 'manage', deck));
}
