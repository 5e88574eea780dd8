import type { ReactNode } from 'react';
import { sideBySide } from '@/language/formats';
import { Button } from '@/ui/button';
import { Disclosure } from '@/ui/disclosure';
import { Muted } from '@/ui/layout';
import styles from './import.module.css';
import type { Preview } from './operations';
import { texts } from './texts';

type Run = Preview['skippedRows'][number];

const RUNS_SHOWN = 200;

export const REASONS: Record<Run['reason'], () => string> = {
  TITLE: texts.title,
  HEADER: texts.columnNames,
  HEADING: texts.heading,
  NOTE: texts.note,
  LEFT_OUT: texts.leftOut,
  REPEATED_ROW: texts.repeatedRow,
  HIDDEN: texts.hidden,
  EMPTY: texts.empty,
  NOTHING_IN_COLUMNS: texts.nothingInColumns,
  IMAGE_OCCLUSION: texts.imageOcclusion,
  ALREADY_IN_DECK: texts.alreadyInDeck,
};

/** Only these are guesses, which the teacher may overrule. */
const MAY_BE_CARDS: Run['reason'][] = ['TITLE', 'HEADING', 'NOTE', 'LEFT_OUT'];

function rowsIn(runs: Run[]): number {
  return runs.reduce((sum, { firstRow, lastRow }) => sum + lastRow - firstRow + 1, 0);
}

interface SkippedRowsProps {
  runs: Run[];
  onTake: (row: number) => void;
}

export function SkippedRows({ runs, onTake }: SkippedRowsProps): ReactNode {
  if (runs.length === 0) return null;
  const reasons = new Set(runs.map(({ reason }) => REASONS[reason]()));
  return (
    <Disclosure title={texts.skipped({ count: rowsIn(runs) })} summary={sideBySide(...reasons)}>
      <ul className={styles.skipped}>
        {runs.slice(0, RUNS_SHOWN).map(({ firstRow, lastRow, reason, text }, index) => (
          <li key={index}>
            <b>
              {firstRow === lastRow
                ? texts.rowNumber({ firstRow })
                : texts.rowNumbers({ firstRow, lastRow })}
            </b>{' '}
            {text ? texts.reasonWithText({ reason: REASONS[reason](), text }) : REASONS[reason]()}{' '}
            {firstRow === lastRow && MAY_BE_CARDS.includes(reason) && (
              <Button size="small" variant="quiet" onPress={() => onTake(firstRow)}>
                {texts.makeRowACard({ row: firstRow })}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {runs.length > RUNS_SHOWN && (
        <Muted>{texts.moreRows({ count: rowsIn(runs.slice(RUNS_SHOWN)) })}</Muted>
      )}
    </Disclosure>
  );
}
