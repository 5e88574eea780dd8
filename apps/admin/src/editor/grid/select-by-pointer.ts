import type { PointerEvent } from 'react';
import { cursorAt, type Cell } from './cursor';
import { followPointer, type Point } from './follow-pointer';
import type { Grid } from './use-grid';

function cellAt(target: EventTarget | null): Cell | null {
  const at = cursorAt(target);
  return at?.field ? { id: at.id, field: at.field } : null;
}

const keyOf = ({ id, field }: Cell): string => `${id} ${field.side}`;

/** Inside its first cell a drag selects text, as ever. Once it leaves, it selects cells. */
function dragFrom(grid: Grid, start: Cell): void {
  let corner = start;
  let hasLeft = false;
  const reach = (point: Point | null): boolean => {
    // The toolbar may lie over the rows.
    const under = point ? document.elementsFromPoint(point.x, point.y) : [];
    const cell = under.map(cellAt).find(Boolean) ?? corner;
    if (keyOf(cell) !== keyOf(corner)) {
      grid.selectRectangle(start, cell);
      hasLeft = true;
    }
    corner = cell;
    return hasLeft;
  };
  followPointer({ onMove: reach, onEnd: reach });
}

/** A spreadsheet's drag, Shift + click and Ctrl + click. A finger scrolls instead. */
export function selectByPointer(grid: Grid, event: PointerEvent): void {
  const cell = cellAt(event.target);
  if (!cell || event.button !== 0 || (event.target as Element).closest('button')) return;
  const from = cellAt(document.activeElement);
  const isAdding = event.ctrlKey || event.metaKey;
  const isElsewhere = from && (keyOf(from) !== keyOf(cell) || grid.cellSelection);

  if (isElsewhere && (event.shiftKey || isAdding)) {
    // The focus stays where the selection began.
    addEventListener('mousedown', (down) => down.preventDefault(), { once: true, capture: true });
    if (isAdding) grid.toggleCell(from, cell);
    else grid.selectRectangle(from, cell);
    return;
  }
  if (grid.cellSelection) grid.select([]);
  if (event.pointerType === 'mouse') dragFrom(grid, cell);
}
