import { Refusal } from '@deckwright/deck';
import type { JobFileKind } from '../../generated/prisma/enums';
import type { Context } from '../../platform/context/context';
import type { Db } from '../../platform/database/database';
import { limits } from '../../platform/limits';
import { jobFileUrl } from '../printing/jobs/download-routes';
import { requireJob, WITHOUT_DEAL } from '../printing/jobs/find-jobs';
import { fileNameOf } from '../printing/jobs/job-name';
import type { DeckLink, LinkedPrint } from './link-types';
import { requireOwnLink } from './links';
import { say } from './messages';

export async function findLinkedPrints(db: Db, linkIds: string[]): Promise<LinkedPrint[]> {
  const rows = await db.linkedPrint.findMany({
    where: { linkId: { in: linkIds } },
    include: { job: { omit: WITHOUT_DEAL } },
    orderBy: { createdAt: 'asc' },
  });
  return rows.map((row) => ({
    ...row,
    name: fileNameOf(row.job, row.kind),
    url: `/links/${row.linkId}/prints/${row.id}`,
  }));
}

export interface PrintFile {
  jobId: string;
  kind: JobFileKind;
}

export async function addPrint(context: Context, id: string, file: PrintFile): Promise<DeckLink> {
  const { db } = context;
  const link = await requireOwnLink(context, id);
  const job = await requireJob(context, file.jobId);
  if (job.deckId !== link.deckId) throw new Refusal('BAD_USER_INPUT', say.printOfOtherDeck());
  if (!jobFileUrl(job, file.kind)) throw new Refusal('BAD_USER_INPUT', say.printNotFinished());
  // Its code would open all that the other link hands out. A key has no code.
  if (file.kind === 'CARDS' && job.linkAddress && !job.linkAddress.endsWith(`#${link.token}`)) {
    throw new Refusal('BAD_USER_INPUT', say.printOfOtherLink());
  }
  const most = limits.printsOfLink;
  if ((await db.linkedPrint.count({ where: { linkId: id, NOT: file } })) >= most) {
    throw new Refusal('LIMIT_EXCEEDED', say.tooManyPrints({ most }));
  }
  await db.linkedPrint.createMany({ data: { linkId: id, ...file }, skipDuplicates: true });
  return link;
}

export async function removePrint(
  context: Context,
  id: string,
  file: PrintFile,
): Promise<DeckLink> {
  const link = await requireOwnLink(context, id);
  await context.db.linkedPrint.deleteMany({ where: { linkId: id, ...file } });
  return link;
}
