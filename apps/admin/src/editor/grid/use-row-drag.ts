import { useState, type PointerEvent } from 'react';
import { useEditor } from '../open-deck/editor-context';
import { moveCards } from '@/working-copy/model/commands';
import { isShown } from '@/working-copy/model/working-copy';
import { cursorAt } from './cursor';
import { followPointer } from './follow-pointer';
import type { Grid } from './use-grid';

interface Drag {
  ids: ReadonlySet<string>;
  /** The row before which they would land. */
  gap: number;
}

/** Dragging by a row's grip, with mouse or finger. `gapAt` takes a height in the page. */
export function useRowDrag(
  grid: Grid,
  gapAt: (pageY: number) => number,
): [Drag | null, (event: PointerEvent) => void] {
  const { session } = useEditor();
  const [drag, setDrag] = useState<Drag | null>(null);

  const start = (event: PointerEvent): void => {
    const id = cursorAt(event.target)?.id;
    if (!id || event.button !== 0 || !(event.target as Element).closest('[data-grip]')) return;
    event.preventDefault();
    // The cursor's row stays rendered however far the page scrolls, and a touch dies with its element.
    grid.jumpTo({ id, field: null });
    const ids = new Set(grid.selected.includes(id) ? grid.selected : [id]);
    followPointer({
      onMove({ y }) {
        const gap = gapAt(y + scrollY);
        setDrag((last) => (last?.gap === gap ? last : { ids, gap }));
        return true;
      },
      onEnd(point) {
        setDrag(null);
        if (!point) return;
        session.takeIn();
        const moved = [...ids].filter((other) => isShown(session.copy, other));
        session.change(moveCards(session.copy, moved, gapAt(point.y + scrollY)));
      },
    });
  };

  return [drag, start];
}
