import type { Side } from '@deckwright/deck';
import {
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  type DragEvent,
  type FocusEvent,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { useEditor } from '../open-deck/editor-context';
import { mountedEditor } from '../rich/mounted-editor';
import { CardRow } from './card-row';
import { cursorAt, fieldName, textOf } from './cursor';
import { dropOnCell } from './drop-on-cell';
import styles from './grid.module.css';
import { HeadRow } from './head-row';
import { selectByPointer } from './select-by-pointer';
import { texts } from './texts';
import type { Grid } from './use-grid';
import type { ProblemsByCard } from './use-problems';
import { useRowDrag } from './use-row-drag';
import { useRowWindow } from './use-row-window';

interface CardGridProps {
  grid: Grid;
  problems: ProblemsByCard;
  foundId: string | null;
  onKeyDown: (event: KeyboardEvent) => void;
  onPicture: (face: { id: string; side: Side }) => void;
  /** Opens the formula that is selected. */
  onFormula: (() => void) | null;
}

/** Events are handled here for all rows, so that a row renders only when its own card changes. */
export function CardGrid({
  grid,
  problems,
  foundId,
  onKeyDown,
  onPicture,
  onFormula,
}: CardGridProps): ReactNode {
  const { session, canEdit } = useEditor();
  const { order, rows, cursor, cellSelection } = grid;
  const body = useRef<HTMLDivElement>(null);
  const lastTicked = useRef('');
  const view = useRowWindow(grid, body);
  const selected = useMemo(() => new Set(grid.selected), [grid.selected]);

  const [drag, startRowDrag] = useRowDrag(grid, (y) => {
    const row = view.getVirtualItemForOffset(y);
    return row ? Math.min(order.length, row.index + Number(y > row.start + row.size / 2)) : 0;
  });

  const reveal = useEffectEvent((id: string, align: 'center' | 'auto') =>
    view.scrollToIndex(rows.indexOf(id), { align }),
  );
  useEffect(() => {
    if (foundId) reveal(foundId, 'center');
  }, [foundId]);
  const cornerId = cellSelection?.corner?.id;
  useEffect(() => {
    // A drag scrolls by itself.
    if (cornerId && !body.current?.matches(':active')) reveal(cornerId, 'auto');
  }, [cornerId]);

  const onFocus = ({ target, relatedTarget, currentTarget }: FocusEvent): void => {
    const at = cursorAt(target);
    if (!at) return;
    session.endRun();
    if (relatedTarget && !currentTarget.contains(relatedTarget)) session.takeIn();
    grid.follow(at);
    if (at.field && selected.size > 0 && !cellSelection) grid.select([]);
  };

  const onClick = ({ target, shiftKey }: MouseEvent): void => {
    const at = cursorAt(target);
    if (at?.field && (target as Element).closest('button')) {
      if (at.field.part === 'hint') grid.jumpTo(at);
      else onPicture({ id: at.id, side: at.field.side });
    }
    if (!at || !(target instanceof HTMLInputElement)) return;
    const row = order.indexOf(at.id);
    const from =
      shiftKey && selected.has(lastTicked.current) ? order.indexOf(lastTicked.current) : row;
    const span = order.slice(Math.min(from, row), Math.max(from, row) + 1);
    grid.select(
      from === row && selected.has(at.id) && !cellSelection
        ? grid.selected.filter((id) => id !== at.id)
        : [...selected, ...span],
    );
    lastTicked.current = at.id;
  };

  const onPointerDown = (event: PointerEvent): void => {
    startRowDrag(event);
    selectByPointer(grid, event);
  };

  const onDoubleClick = ({ target }: MouseEvent): void => {
    if (mountedEditor.get()?.selectFormulaAt(target as Element)) onFormula?.();
  };

  const onDrag = (event: DragEvent): void => {
    if (!canEdit) return;
    // The browser must never put markup in a cell, and a drag from a cell selects cells.
    event.preventDefault();
    if (event.type !== 'drop') return;
    const at = cursorAt(event.target);
    const cell = { id: at?.id ?? grid.spareId, field: at?.field ?? textOf('front') };
    dropOnCell(session, cell, event.dataTransfer);
  };

  const { scrollMargin } = view.options;
  return (
    <div
      role="grid"
      aria-label={texts.cards()}
      aria-rowcount={rows.length + 1}
      aria-multiselectable
      aria-readonly={!canEdit}
      className={styles.grid}
    >
      <HeadRow grid={grid} />
      <div
        ref={body}
        role="rowgroup"
        className={styles.body}
        style={{ height: view.getTotalSize() }}
        data-has-cells={!!cellSelection}
        {...{ onFocus, onClick, onDoubleClick, onPointerDown }}
        // Before the cell's editor, which would take Enter and Esc for itself.
        onKeyDownCapture={onKeyDown}
        onDragStart={onDrag}
        onDragOver={onDrag}
        onDrop={onDrag}
      >
        {view.getVirtualItems().map(({ key, index, start }) => {
          const id = String(key);
          return (
            <CardRow
              key={id}
              {...{ id, index }}
              top={start - scrollMargin}
              measure={view.measureElement}
              isSpare={id === grid.spareId}
              isSelected={selected.has(id) && !cellSelection}
              selectedFields={selected.has(id) ? cellSelection?.fields : undefined}
              isFound={id === foundId}
              isDragged={!!drag?.ids.has(id)}
              isDropTarget={drag?.gap === index}
              showsHints={grid.showsHints}
              tabStop={id === cursor.id ? fieldName(cursor.field) : null}
              problems={problems.get(id)}
            />
          );
        })}
      </div>
    </div>
  );
}
