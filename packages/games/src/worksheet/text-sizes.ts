import { DEFAULT_FONT_SIZE, SMALL_FONT_SIZE, type Px } from '@deckwright/layout';
import type { PrintJob } from '../drawing/job';
import type { Composed } from './lay-out-worksheet';

/** The size of text on a worksheet of several pages. */
export const USUAL_SIZE: Px = 14;
/** More lines than this fit no page, so no other size is tried. */
const MOST_ON_A_PAGE = 70;

/** `fontSize` makes large print, up to twice the usual, and so does A3. */
export function scaleOf({ print }: PrintJob): number {
  return Math.min(2, print.fontSize / DEFAULT_FONT_SIZE) * (print.paper === 'A3' ? 1.4 : 1);
}

export function scaled(job: PrintJob, size: Px): Px {
  return Math.max(SMALL_FONT_SIZE, Math.round(size * scaleOf(job)));
}

/** Composes at the largest of the sizes that takes one page with no text shrunk, or else at the usual. */
export function onOnePageIfItCan(
  job: PrintJob,
  { lineCount, sizes }: { lineCount: number; sizes: readonly Px[] },
  compose: (size: Px) => Composed,
): Composed {
  const tried = lineCount > MOST_ON_A_PAGE ? [] : sizes.map((size) => scaled(job, size));
  const usual = scaled(job, USUAL_SIZE);
  for (const size of new Set(tried)) {
    const composed = compose(size);
    const isEven =
      size <= usual || composed.fits.every(({ fontSize }) => (fontSize ?? size) >= size);
    if (isEven && composed.handouts.every(({ pages }) => pages.length === 1)) return composed;
  }
  return compose(usual);
}
