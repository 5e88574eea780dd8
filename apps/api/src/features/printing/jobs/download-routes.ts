import { type Request, type Response, Router } from 'express';
import type { JobFileKind } from '../../../generated/prisma/enums';
import { signedInContext } from '../../../platform/context/context';
import { whileAwaited } from '../../../platform/context/request-task';
import type { Services } from '../../../platform/context/services';
import { readFile } from '../../../platform/files/stored-files';
import { sendDownload } from '../../../platform/http/send-download';
import { notFound } from '../../access/not-found';
import { ClearedPrints } from './cleared-prints';
import { requireJob } from './find-jobs';
import { findJobFile } from './job-files';
import { fileNameOf } from './job-name';
import type { GenerationJob } from './job-types';

export function jobFileUrl(job: GenerationJob, kind: JobFileKind): string | null {
  const exists = job.status === 'SUCCEEDED' && (kind === 'CARDS' || job.hasKey);
  return exists ? `/downloads/prints/${job.id}/${kind.toLowerCase()}` : null;
}

/** The caller has checked access. */
export type SendJobFile = (
  request: Request,
  response: Response,
  job: GenerationJob,
  kind: JobFileKind,
) => Promise<void>;

export function jobFileSender(services: Services): SendJobFile {
  const cleared = new ClearedPrints(services);
  return async (request, response, job, kind) => {
    if (!jobFileUrl(job, kind)) throw notFound('file');
    const file =
      (await findJobFile(services.db, job.id, kind)) ??
      (await cleared.renderAgain(job.id, kind, whileAwaited(request)));
    await sendDownload(request, response, {
      title: request.word(fileNameOf(job, kind)),
      extension: kind === 'CARDS' && job.format === 'PNG' ? 'zip' : 'pdf',
      content: readFile(services.files, file),
      size: file.size,
    });
  };
}

export function jobDownloadRoutes(services: Services, sendJobFile: SendJobFile): Router {
  const router = Router();
  for (const kind of ['CARDS', 'KEY'] as const) {
    router.get(`/downloads/prints/:id/${kind.toLowerCase()}`, async (request, response) => {
      const context = await signedInContext(services, request);
      await sendJobFile(
        request,
        response,
        await requireJob(context, String(request.params.id)),
        kind,
      );
    });
  }
  return router;
}
