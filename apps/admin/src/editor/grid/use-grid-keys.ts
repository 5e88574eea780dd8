import type { Side } from '@deckwright/deck';
import { useRef, type KeyboardEvent } from 'react';
import { isComposing } from '@/ui/is-composing';
import { useEditor } from '../open-deck/editor-context';
import type { FormatActions } from '../formatting/format-bar';
import { textFieldOf, type TextField } from '../rich/text-field';
import { chordOf } from './chord';
import {
  cursorAt,
  inTabOrder,
  rowsAway,
  sideways,
  textOf,
  vertically,
  type Cursor,
} from './cursor';
import { formatKeys } from './format-keys';
import type { RowActions } from './row-actions';
import { selectionKeys } from './selection-keys';
import type { Grid } from './use-grid';

const rowsPerPage = 10;

/** A fraction or a reading makes a line taller, so the height of a field does not tell. */
function hasOneLine({ element, words }: TextField): boolean {
  if (words.text.includes('\n')) return false;
  const { lineHeight, paddingTop, paddingBottom } = getComputedStyle(element);
  if (element instanceof HTMLTextAreaElement) {
    const height = element.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
    return height < 1.9 * parseFloat(lineHeight);
  }
  const range = document.createRange();
  const boxes = [...element.childNodes].flatMap((node) => {
    range.selectNode(node);
    return node instanceof Element ? [...node.getClientRects()] : [...range.getClientRects()];
  });
  return boxes.every(({ top }) => top < (boxes[0]?.bottom ?? Infinity));
}

/** An arrow belongs to the text for as long as the caret has somewhere to go in it. */
function staysInText(field: TextField | null, key: string): boolean {
  if (!field || !key.startsWith('Arrow')) return false;
  const [from, to] = field.readSelection();
  if (to - from === field.length) return false;
  if ((key === 'ArrowUp' || key === 'ArrowDown') && hasOneLine(field)) return false;
  const forward = getComputedStyle(field.element).direction === 'rtl' ? 'ArrowLeft' : 'ArrowRight';
  return key === forward || key === 'ArrowDown' ? from < field.length : to > 0;
}

/** The keys of a spreadsheet. */
export function useGridKeys(
  grid: Grid,
  actions: RowActions,
  format: FormatActions,
  choosePicture: () => void,
): (event: KeyboardEvent) => void {
  const { canEdit } = useEditor();
  /** Enter goes back to the side from which Tab set out along the row. */
  const tabRun = useRef<{ id: string; side: Side }>(null);
  const anchorId = useRef<string>(null);

  const extendSelection = (cursor: Cursor, step: 1 | -1): void => {
    const { selected, spareId } = grid;
    const order = grid.route().rows.filter((id) => id !== spareId);
    if (!anchorId.current || !selected.includes(anchorId.current)) anchorId.current = cursor.id;
    const { id } = rowsAway({ ...grid, rows: order }, cursor, step);
    const ends = [order.indexOf(anchorId.current), order.indexOf(id)];
    grid.select(order.slice(Math.min(...ends), Math.max(...ends) + 1));
    grid.stepTo({ id, field: null });
  };

  const tab = (cursor: Cursor, step: 1 | -1): (() => void) | undefined => {
    const { id, field } = cursor;
    const next = field && inTabOrder(grid.route(), cursor, step);
    // The browser's own Tab leads out of the grid, and to the buttons of a conflict.
    if (!next) return;
    return () => {
      if (tabRun.current?.id !== id) tabRun.current = { id, side: field.side };
      grid.stepTo(next);
    };
  };

  const enter = ({ id, field }: Cursor): Cursor => {
    if (!field) return { id, field: textOf('front') };
    const start = tabRun.current?.id === id ? textOf(tabRun.current.side) : field;
    tabRun.current = null;
    return rowsAway(grid.route(), { id, field: start }, 1);
  };

  const commandFor = (
    chord: string,
    cursor: Cursor,
    text: TextField | null,
  ): (() => void) | undefined => {
    if (chord === 'Tab' || chord === 'Shift+Tab') return tab(cursor, chord === 'Tab' ? 1 : -1);
    const isCard = cursor.id !== grid.spareId;
    const isTick = !cursor.field;
    const steps: Record<string, () => Cursor> = {
      ArrowUp: () => vertically(grid.route(), cursor, -1),
      ArrowDown: () => vertically(grid.route(), cursor, 1),
      ArrowLeft: () => sideways(cursor, -1),
      ArrowRight: () => sideways(cursor, 1),
      Enter: () => enter(cursor),
    };
    const jumps: typeof steps = {
      PageUp: () => rowsAway(grid, cursor, -rowsPerPage),
      PageDown: () => rowsAway(grid, cursor, rowsPerPage),
      'Mod+Home': () => rowsAway(grid, cursor, -Infinity),
      'Mod+End': () => rowsAway(grid, cursor, Infinity),
      Escape: () => ({ id: cursor.id, field: null }),
    };
    const looking: Record<string, (() => void) | false | undefined> = {
      'Shift+ArrowUp': isCard && (() => extendSelection(cursor, -1)),
      'Shift+ArrowDown': isCard && (() => extendSelection(cursor, 1)),
      'Mod+a': isTick && (() => grid.select(grid.route().rows)),
      Escape: isTick && grid.selected.length > 0 && (() => grid.select([])),
      F2: !!text && (() => text.select([text.length, text.length])),
      ...selectionKeys(grid, cursor),
    };
    const editing: typeof looking = {
      'Alt+ArrowUp': () => actions.nudge(-1),
      'Alt+ArrowDown': () => actions.nudge(1),
      'Alt+Enter': !isTick && (() => format.type('\n')),
      'Shift+Enter': !isTick && (() => format.type('\n')),
      'Mod+Enter': actions.insert,
      'Mod+e': choosePicture,
      Delete: grid.cellSelection ? actions.emptyCells : isTick && actions.remove,
      Backspace: grid.cellSelection
        ? actions.emptyCells
        : isTick && grid.selected.length > 0 && actions.remove,
      ...formatKeys(format),
    };
    const [step, jump] = [steps[chord], jumps[chord]];
    const move = step ? () => grid.stepTo(step()) : jump && (() => grid.jumpTo(jump()));
    return looking[chord] || (canEdit && editing[chord]) || move;
  };

  return (event) => {
    const cursor = cursorAt(event.target);
    if (!cursor) return;
    const text = textFieldOf(event.target);
    const staysHere =
      isComposing(event) || (!event.altKey && !grid.cellSelection && staysInText(text, event.key));
    const command = !staysHere && commandFor(chordOf(event), cursor, text);
    if (command) {
      event.preventDefault();
      command();
    } else if (grid.cellSelection && text && !event.ctrlKey && !event.metaKey) {
      if (['Shift', 'Alt', 'AltGraph', 'CapsLock'].includes(event.key)) return;
      // Typing replaces the text of the one cell that has the focus.
      grid.select([]);
      text.select([0, text.length]);
    }
  };
}
