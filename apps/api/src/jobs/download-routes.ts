import { Router } from 'express';
import { notFound } from '../failure';
import type { JobFileKind } from '../generated/prisma/enums';
import { signedInContext } from '../graphql/context';
import { sendDownload } from '../http/send-download';
import type { Services } from '../services';
import { requireJob } from './find-jobs';
import type { GenerationJob } from './job-types';
import { renderJob } from './render-job';

export function jobFileUrl(job: GenerationJob, kind: JobFileKind): string | null {
  const exists = job.status === 'SUCCEEDED' && (kind === 'CARDS' || job.hasKey);
  return exists ? `/downloads/prints/${job.id}/${kind.toLowerCase()}` : null;
}

/** A file that was cleared away is rendered again from what its job dealt. */
async function readJobFile(
  { db, pool, threads }: Services,
  jobId: string,
  kind: JobFileKind,
): Promise<Uint8Array> {
  // Not through Prisma, which is slow with megabytes.
  const read = 'SELECT bytes FROM "JobFile" WHERE "jobId" = $1 AND kind = $2';
  const [stored] = (await pool.query<{ bytes: Buffer }>(read, [jobId, kind])).rows;
  if (stored) return stored.bytes;

  const job = await db.generationJob.findUniqueOrThrow({ where: { id: jobId } });
  const bytes = (await renderJob(threads, job)).files[kind];
  if (!bytes) throw notFound('file');
  const keep =
    'INSERT INTO "JobFile" ("jobId", kind, bytes) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING';
  await pool.query(keep, [jobId, kind, bytes]);
  return bytes;
}

/** "Animals - symbol match - key" */
function fileTitle({ title, game, deckId }: GenerationJob, kind: JobFileKind): string {
  const gameName = game.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return [[...title].slice(0, 80).join(''), deckId && gameName, kind === 'KEY' && 'key']
    .filter(Boolean)
    .join(' - ');
}

export function jobDownloadRoutes(services: Services): Router {
  const router = Router();
  for (const kind of ['CARDS', 'KEY'] as const) {
    router.get(`/downloads/prints/:id/${kind.toLowerCase()}`, async (request, response) => {
      const job = await requireJob(
        await signedInContext(services, request),
        String(request.params.id),
      );
      if (!jobFileUrl(job, kind)) throw notFound('file');
      sendDownload(request, response, {
        title: fileTitle(job, kind),
        extension: kind === 'CARDS' && job.format === 'PNG' ? 'zip' : 'pdf',
        bytes: await readJobFile(services, job.id, kind),
      });
    });
  }
  return router;
}
