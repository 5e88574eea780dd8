import type { Prisma } from '../../../generated/prisma/client';
import type { Context } from '../../../platform/context/context';
import type { GenerationInput } from '../inputs/generation-input';
import { changedOptions, type PrintInput } from '../inputs/print-input';
import { planPrint } from '../preview/plan-print';
import { runPreviewTask } from '../preview/preview-task';
import { addressToPrint } from '../preview/printed-link';
import type { Plan } from '../tasks/print-tasks';
import { printingTasks } from '../tasks/tasks';
import { requireJob } from './find-jobs';
import { deckIdsOf } from './job-decks';
import { printoutOf } from './job-files';
import { optionsOf } from './job-name';
import type { GenerationJob } from './job-types';
import { loadDeal } from './load-deal';
import { startJob } from './start-job';

/** What a job prints, as against how far it has come. */
const CONTENT = {
  deckId: true,
  decksAs: true,
  title: true,
  game: true,
  gameOptions: true,
  sets: true,
  hints: true,
  readings: true,
  fingerprint: true,
  seed: true,
  generatorVersion: true,
  format: true,
  locale: true,
  print: true,
  linkAddress: true,
  deal: true,
  checks: true,
  warnings: true,
  cardCount: true,
  pageCount: true,
  sheetCount: true,
  hasKey: true,
} as const;

type JobContent = Pick<Prisma.GenerationJobUncheckedCreateInput, keyof typeof CONTENT> & {
  locale: string;
};

/** What a job records of the input that it was dealt from. */
interface Source {
  deckIds: string[];
  hints: string;
  readings: boolean;
}

/** A job of several decks has no `deckId`, so that nothing which goes by one deck can reach it. */
function decksOf(deckIds: string[], plan: Plan): Pick<JobContent, 'deckId' | 'decksAs'> {
  return deckIds.length > 1 ? { decksAs: plan.isPack ? 'EACH' : 'ONE' } : { deckId: deckIds[0] };
}

function startPlanned(
  context: Context,
  plan: Plan,
  { deckIds, hints, readings }: Source,
): Promise<GenerationJob> {
  const { title, game, seed, generatorVersion, checks, cardCount, pageCount, sheetCount } = plan;
  const content = {
    ...{ title, game, seed, generatorVersion, checks, cardCount, pageCount, sheetCount },
    ...plan.printout,
    ...decksOf(deckIds, plan),
    ...{ hints, readings },
    gameOptions: JSON.stringify(plan.options),
    sets: plan.sets,
    fingerprint: plan.fingerprint,
    warnings: plan.dealWarnings as object[],
    hasKey: plan.keyPageCount > 0,
  };
  return startJob(context, content, { deckIds, pictureIds: plan.pictureIds });
}

export async function createJob(context: Context, input: GenerationInput): Promise<GenerationJob> {
  const plan = await planPrint(context, input);
  const printed = { hints: input.hints ?? 'BOTH', readings: input.readings ?? true };
  return startPlanned(context, plan, { ...printed, deckIds: plan.deckIds });
}

/** Lays out the cards that a job dealt, with some of its print options changed. The caller has checked access. */
export async function planAgain(
  context: Context,
  job: GenerationJob,
  changes?: PrintInput | null,
): Promise<Plan> {
  const printout = printoutOf({ ...job, deal: await loadDeal(context, job) });
  const print = changedOptions(printout.print, changes);
  // A reprint keeps its QR code, whatever has become of the link.
  const linkAddress =
    print.linkId === printout.print.linkId
      ? printout.linkAddress
      : await addressToPrint(
          context,
          { ...job, game: { [job.game]: optionsOf(job) } },
          print.linkId,
        );
  return runPreviewTask(context, printingTasks.plan, { ...printout, print, linkAddress });
}

export async function repeatJob(
  context: Context,
  id: string,
  changes?: PrintInput | null,
): Promise<GenerationJob> {
  const job = await requireJob(context, id);
  const deckIds = await deckIdsOf(context, job);
  if (changes) {
    return startPlanned(context, await planAgain(context, job, changes), { ...job, deckIds });
  }
  const { pictures, ...content } = await context.db.generationJob.findUniqueOrThrow({
    where: { id },
    select: { ...CONTENT, pictures: true },
  });
  const pictureIds = pictures.map(({ pictureId }) => pictureId);
  return startJob(context, content as JobContent, { deckIds, pictureIds });
}
