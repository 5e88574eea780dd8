import type { Warning } from '../warnings/warning-type';
import type { RowSkipReason, SkippedRows } from './import-types';
import { say } from './messages';
import { nameFirst } from './name-first';

const RUNS_NAMED = 30;

/** Nobody expects a card from a header. */
const WARNINGS = {
  TITLE: say.skippedTitle,
  HEADING: say.skippedHeading,
  NOTE: say.skippedNote,
  LEFT_OUT: say.skippedLeftOut,
  HIDDEN: say.skippedHidden,
  EMPTY: say.skippedEmpty,
  NOTHING_IN_COLUMNS: say.skippedNothingInColumns,
  IMAGE_OCCLUSION: say.skippedImageOcclusion,
  ALREADY_IN_DECK: say.skippedRepeats,
  REPEATED_ROW: say.skippedCopies,
} satisfies Record<Exclude<RowSkipReason, 'HEADER'>, unknown>;

/** A warning for each reason. */
export function warnOfSkippedRows(skipped: SkippedRows[]): Warning[] {
  return Object.entries(WARNINGS).flatMap(([reason, warn]) => {
    const runs = skipped.filter((run) => run.reason === reason);
    if (runs.length === 0) return [];
    const count = runs.reduce((sum, { firstRow, lastRow }) => sum + lastRow - firstRow + 1, 0);
    const spans = runs.map(({ firstRow, lastRow }) => [...new Set([firstRow, lastRow])].join('–'));
    const message = warn({ count, rows: nameFirst(RUNS_NAMED, spans) });
    return [{ code: 'ROWS_SKIPPED', message, cardIds: [] }];
  });
}
