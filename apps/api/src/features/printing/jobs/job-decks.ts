import type { Context } from '../../../platform/context/context';
import { defineListLoader } from '../../../platform/graphql/loader';
import type { GenerationJob } from './job-types';

const loadJobDecks = defineListLoader(
  ({ db }, ids) =>
    db.jobDeck.findMany({ where: { jobId: { in: ids } }, orderBy: { position: 'asc' } }),
  ({ jobId }) => jobId,
);

export function hasDeck({ deckId, decksAs }: GenerationJob): boolean {
  return deckId !== null || decksAs !== null;
}

export async function deckIdsOf(context: Context, job: GenerationJob): Promise<string[]> {
  if (job.deckId !== null) return [job.deckId];
  return (await loadJobDecks(context, job.id)).map(({ deckId }) => deckId);
}
