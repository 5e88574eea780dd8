import type { Warning } from '@deckwright/deck';
import {
  documentOfPages,
  paginate,
  withCredits,
  type FlowPage,
  type PrintDocument,
  type PrintOptions,
} from '@deckwright/layout';
import { fitWarnings, usualSmallestPoints } from '../drawing/fit-warnings';
import type { Fit, Layout, PrintJob } from '../drawing/job';
import { say as sayOfDrawing } from '../drawing/messages';
import { requireFewEnoughPages } from '../drawing/require-printable';
import { at } from '../lists';
import { say } from './messages';
import { drawPage, roomForCredits, type Head } from './page';

/** What one pupil gets. */
export interface Handout {
  head: Head;
  pages: FlowPage[];
}

export interface Composed {
  /** One for each version. */
  handouts: Handout[];
  fits: readonly Fit[];
}

export interface Worksheet<Options, Content> {
  compose(job: PrintJob<Options, Content>): Composed;
  /** Its head is the worksheet's, and is marked as the key's here. */
  key?(job: PrintJob<Options, Content>): Handout;
}

function documentOf(
  job: PrintJob,
  title: string,
  handouts: Handout[],
  { sets, sheets }: { sets: number; sheets?: readonly number[] },
): PrintDocument {
  const oneSet = handouts.flatMap(({ head, pages }) =>
    pages.map((draw, index) => ({ head, draw, page: index + 1, count: pages.length })),
  );
  const chosen = paginate(oneSet.length * sets, null, sheets).sheets;
  const document = documentOfPages(title, chosen.length, (index) => {
    const { head, draw, ...place } = at(oneSet, at(chosen, index) % oneSet.length);
    return drawPage(job, head, place, draw());
  });
  return withCredits(document, job.credits, roomForCredits(job));
}

const ON_PAGES: Record<string, typeof say.small> = {
  TEXT_TRUNCATED: say.truncated,
  TEXT_SMALL: say.small,
  PICTURE_LOW_RESOLUTION: say.blurred,
};

/** The usual warnings advise another size of card, which a worksheet does not have. */
function withAdviceForPages({ message, ...warning }: Warning): Warning {
  const faces = message.values?.faces ?? '';
  return { ...warning, message: ON_PAGES[warning.code]?.({ faces }) ?? message };
}

/** The layout of a printable that is handed out whole: each version in turn, once for each set. */
export function layOutWorksheet<Options, Content>(
  job: PrintJob<Options, Content>,
  { compose, key }: Worksheet<Options, Content>,
): Layout {
  const { title, sets, wording } = job;
  // A preview asks about other packings and flips, which change nothing here.
  const known = new Map<string, Composed>();
  const printed = (print: PrintOptions): Composed & { document: PrintDocument } => {
    const changed = { ...job, print, pen: { ...job.pen, typeface: print.typeface } };
    const setting = [print.paper, print.fontSize, print.typeface].join();
    const composed = known.get(setting) ?? compose(changed);
    known.set(setting, composed);
    const document = documentOf(changed, title, composed.handouts, { sets, sheets: print.sheets });
    requireFewEnoughPages(document);
    return { ...composed, document };
  };
  const { document, fits } = printed(job.print);
  return {
    document,
    key: () => {
      if (!key) return null;
      const { head, pages } = key(job);
      const marked = { head: { ...head, instruction: say.forTeacher(), isKey: true }, pages };
      return documentOf(job, wording(sayOfDrawing.keyTitle({ title })), [marked], { sets: 1 });
    },
    sheetCountWith: (print) => printed(print).document.sheetCount,
    warnings: () =>
      fitWarnings(fits, usualSmallestPoints(job.print), () => []).map(withAdviceForPages),
  };
}
