import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { heldIds } from '@/working-copy/model/working-copy';
import { useEditor, useSessionState } from '../open-deck/editor-context';
import { textOf } from './cursor';
import { texts } from './texts';
import styles from './toolbar.module.css';
import type { Grid } from './use-grid';
import type { ProblemsByCard } from './use-problems';

/** Leads from one row that cannot be saved to the next, or when there are none, through the rows with problems. */
export function NextToCheck({
  grid,
  problems,
}: {
  grid: Grid;
  problems: ProblemsByCard;
}): ReactNode {
  const { session } = useEditor();
  const heldCount = useSessionState(({ copy }) => heldIds(copy).length);
  if (heldCount + problems.size === 0) return null;

  const goToNext = (): void => {
    const wanted = heldCount > 0 ? new Set(heldIds(session.copy)) : problems;
    const { order, cursorRow } = grid;
    const id = [...order.slice(cursorRow + 1), ...order].find((other) => wanted.has(other));
    if (id) grid.jumpTo({ id, field: textOf('front') });
  };

  return (
    <Button size="small" icon={<TriangleAlert />} className={styles.attention} onPress={goToNext}>
      <span className={styles.label}>
        {heldCount > 0
          ? texts.toSettle({ count: heldCount })
          : texts.toCheck({ count: problems.size })}
      </span>
    </Button>
  );
}
