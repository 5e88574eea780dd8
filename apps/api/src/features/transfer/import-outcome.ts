import { readableText } from '@deckwright/deck';
import type { Warning } from '../warnings/warning-type';
import { inputFor } from './import-choices';
import type { ImportOutcome, SkippedRows } from './import-types';
import { say } from './messages';
import { nameFirst } from './name-first';
import type { PlannedRow } from './pairing/plan-rows';
import type { ReadImport } from './read-source';
import { warnOfSkippedRows } from './skipped-rows';

const EXCERPT_LENGTH = 60;
const NAMED = 10;

function skippedIn(plan: PlannedRow[]): SkippedRows[] {
  return plan.flatMap((row) => {
    if (row.outcome !== 'SKIPPED') return [];
    const words = readableText(row.front) || readableText(row.back);
    const text = [...words.slice(0, 2 * EXCERPT_LENGTH)].slice(0, EXCERPT_LENGTH).join('');
    return [{ firstRow: row.row, lastRow: row.row, reason: row.reason, text }];
  });
}

function warnOfUnclear(plan: PlannedRow[]): Warning[] {
  const unclear = plan.flatMap((row) =>
    row.outcome === 'NEW' && row.mayMean ? [{ number: String(row.row), cards: row.mayMean }] : [],
  );
  if (unclear.length === 0) return [];
  const numbers = unclear.map(({ number }) => number);
  const message = say.unclearRows({ count: numbers.length, rows: nameFirst(NAMED, numbers) });
  // Rows that may mean the same cards share one list of them.
  const cards = [...new Set(unclear.map((row) => row.cards))].flat();
  return [{ code: 'UNCLEAR_ROWS', message, cardIds: [...new Set(cards.map(({ id }) => id))] }];
}

function warnOfPictures({ unreadPictures, notPictures }: ReadImport): Warning[] {
  return [
    { names: unreadPictures, warn: say.picturesUnread },
    { names: notPictures, warn: say.notPictures },
  ]
    .filter(({ names }) => names.length > 0)
    .map(({ names, warn }) => ({
      code: 'PICTURES_LEFT_OUT',
      message: warn({ names: nameFirst(NAMED, names) }),
      cardIds: [],
    }));
}

/** The counts and warnings of an import, which its preview shares. */
export function describeOutcome(read: ReadImport, plan: PlannedRow[]): ImportOutcome {
  const skippedRows = [...read.skipped, ...skippedIn(plan)].sort((a, b) => a.firstRow - b.firstRow);
  const ofReading = (read.warnings ?? []).map(({ code, message, fixes }) => ({
    code,
    message,
    cardIds: [],
    fixes: fixes.map(({ label, choices }) => ({ label, input: inputFor(choices) })),
  }));
  return {
    addedCount: plan.filter(({ outcome }) => outcome === 'NEW').length,
    updatedCount: plan.filter(({ outcome }) => outcome === 'CHANGED').length,
    skippedRows,
    warnings: [
      ...warnOfSkippedRows(skippedRows),
      ...ofReading,
      ...warnOfUnclear(plan),
      ...warnOfPictures(read),
    ],
  };
}
