import { useSearchParams } from 'next/navigation';
import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { v4 as newId } from 'uuid';
import { useEditor, useSessionState } from '../open-deck/editor-context';
import { cardOf, isShown, type WorkingCopy } from '@/working-copy/model/working-copy';
import { textFieldOf } from '../rich/text-field';
import { elementAt, fieldName, textOf, type Cursor, type Layout } from './cursor';
import { useSelection, type Selection } from './use-selection';

/** How the grid is being looked at, which is nobody else's business and is not saved. */
export interface Grid extends Layout, Selection {
  order: readonly string[];
  /** The empty last row, which becomes a card when it is typed in. */
  spareId: string;
  cursor: Cursor;
  cursorRow: number;
  /** The rows that keys step through: those that the editor knows, whatever colleagues have done since. */
  route(): Layout;
  /** Notes where the focus is. */
  follow(cursor: Cursor): void;
  /** Moves the focus, and selects the text there so that typing replaces it. */
  stepTo(cursor: Cursor): void;
  /** The same, for an editor who is looking around and so takes in what colleagues have done. */
  jumpTo(cursor: Cursor): void;
  setShowsHints(showsHints: boolean): void;
}

interface Place {
  cursor: Cursor;
  /** Its row in the route. */
  row: number;
  focus: 'take' | 'takeIfLost' | 'leave';
}

function hasHints(copy: WorkingCopy): boolean {
  return copy.order.some((id) => cardOf(copy, id).front.hint || cardOf(copy, id).back.hint);
}

export function useGrid(): Grid {
  const { session, canEdit } = useEditor();
  const order = useSessionState(({ copy }) => copy.order);
  const linkedId = useSearchParams().get('card');

  // The spare row has its card's ID beforehand, so that the first keystroke does not replace its field.
  const [spareId, setSpareId] = useState(() => newId());
  if (isShown(session.copy, spareId)) setSpareId(newId());
  const rows = useMemo(() => (canEdit ? [...order, spareId] : order), [order, spareId, canEdit]);
  const routeRows = (): readonly string[] => (canEdit ? [...session.known.order, spareId] : order);

  const [showsHints, setShowsHints] = useState(() => hasHints(session.copy));
  const selection = useSelection(order);

  const [place, setPlace] = useState((): Place => {
    const row = Math.max(0, order.indexOf(linkedId ?? ''));
    const cursor: Cursor = { id: rows[row] ?? spareId, field: textOf('front') };
    return { cursor, row, focus: linkedId || order.length === 0 ? 'take' : 'leave' };
  });
  const cursorRow = useMemo(() => rows.indexOf(place.cursor.id), [rows, place.cursor.id]);

  // When the editor removes the cursor's card, the next one's tick box takes over.
  if (cursorRow < 0 && rows.length > 0) {
    const isThere = (id: string): boolean => id === spareId || isShown(session.copy, id);
    const id = routeRows().slice(place.row).find(isThere) ?? rows.at(-1) ?? spareId;
    const cursor = { id, field: id === spareId ? textOf('front') : null };
    setPlace({ cursor, row: place.row, focus: 'takeIfLost' });
  }

  useLayoutEffect(() => {
    if (place.focus === 'leave') return;
    if (place.focus === 'takeIfLost' && document.activeElement !== document.body) return;
    const element = elementAt(place.cursor);
    element?.focus({ preventScroll: true });
    const field = textFieldOf(element);
    if (field) field.select([0, field.length]);
    else if (element && place.cursor.field) getSelection()?.selectAllChildren(element);
    element?.closest('[role=row]')?.scrollIntoView({ block: 'nearest' });
  }, [place]);

  useEffect(() => () => session.moveCursor(null), [session, canEdit]);

  const leaveCells = (): void => {
    if (selection.cellSelection) selection.select([]);
  };
  const moveTo = (cursor: Cursor, focus: Place['focus']): void => {
    if (focus === 'take') leaveCells();
    if (canEdit) session.moveCursor(cursor.id);
    if (cursor.field?.part === 'hint') setShowsHints(true);
    const row = routeRows().indexOf(cursor.id);
    setPlace({ cursor, row: row < 0 || cursor.id === spareId ? Infinity : row, focus });
  };

  return {
    ...selection,
    order,
    rows,
    spareId,
    showsHints,
    cursorRow,
    cursor: place.cursor,
    route: () => ({ rows: routeRows(), showsHints }),
    follow: (cursor) => {
      const { id, field } = place.cursor;
      // The focus was put there from outside, and not by a step.
      if (cursor.id !== id || fieldName(cursor.field) !== fieldName(field)) {
        session.takeIn();
        leaveCells();
      }
      moveTo(cursor, 'leave');
    },
    stepTo: (cursor) => moveTo(cursor, 'take'),
    jumpTo: (cursor) => {
      session.takeIn();
      moveTo(cursor, 'take');
    },
    setShowsHints: (shows) => {
      const { id, field } = place.cursor;
      if (field) setPlace({ ...place, cursor: { id, field: textOf(field.side) }, focus: 'leave' });
      setShowsHints(shows);
    },
  };
}
