import type { ReactNode } from 'react';
import { Disclosure } from '@/ui/disclosure';
import { Muted } from '@/ui/layout';
import { count } from '@/ui/wording';
import styles from './import.module.css';
import type { Preview } from './operations';

type Run = Preview['skippedRows'][number];

const RUNS_SHOWN = 200;

const REASONS: Record<Run['reason'], string> = {
  TITLE: 'Title',
  HEADER: 'Column names',
  EMPTY: 'Empty',
  NOTHING_IN_COLUMNS: 'Nothing in the chosen columns',
  IMAGE_OCCLUSION: 'Image occlusion, which cannot be printed',
  ALREADY_IN_DECK: 'Already in the deck',
};

function rowsIn(runs: Run[]): string {
  const rows = runs.reduce((sum, { firstRow, lastRow }) => sum + lastRow - firstRow + 1, 0);
  return count(rows, 'row');
}

export function SkippedRows({ runs }: { runs: Run[] }): ReactNode {
  if (runs.length === 0) return null;
  const reasons = new Set(runs.map(({ reason }) => REASONS[reason]));
  return (
    <Disclosure title={`${rowsIn(runs)} skipped`} summary={[...reasons].join(' · ')}>
      <ul className={styles.skipped}>
        {runs.slice(0, RUNS_SHOWN).map(({ firstRow, lastRow, reason, text }, index) => (
          <li key={index}>
            <b>{firstRow === lastRow ? `Row ${firstRow}` : `Rows ${firstRow}–${lastRow}`}</b>{' '}
            {REASONS[reason]}
            {text && ': '}
            <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
      {runs.length > RUNS_SHOWN && <Muted>And {rowsIn(runs.slice(RUNS_SHOWN))} more.</Muted>}
    </Disclosure>
  );
}
