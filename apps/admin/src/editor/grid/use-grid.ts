import { useSearchParams } from 'next/navigation';
import { useLayoutEffect, useMemo, useState } from 'react';
import { v4 as newId } from 'uuid';
import { useEditor, useSessionState } from '../editor-context';
import { cardOf, isShown, type WorkingCopy } from '../model/working-copy';
import { elementAt, textOf, type Cursor, type Layout } from './cursor';

/** How the grid is being looked at, which is nobody else's business and is not saved. */
export interface Grid extends Layout {
  order: readonly string[];
  /** The empty last row, which becomes a card when it is typed in. */
  spareId: string;
  cursor: Cursor;
  cursorRow: number;
  /** In deck order. */
  selected: string[];
  select(ids: readonly string[]): void;
  /** Notes where the focus is. */
  follow(cursor: Cursor): void;
  /** Moves the focus, and selects the text there so that typing replaces it. */
  goTo(cursor: Cursor): void;
  setShowsHints(showsHints: boolean): void;
}

interface Place {
  cursor: Cursor;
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

  const [showsHints, setShowsHints] = useState(() => hasHints(session.copy));
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const selected = useMemo(
    () => (ticked.size > 0 ? order.filter((id) => ticked.has(id)) : []),
    [order, ticked],
  );

  const [place, setPlace] = useState((): Place => {
    const row = Math.max(0, order.indexOf(linkedId ?? ''));
    const cursor: Cursor = { id: rows[row] ?? spareId, field: textOf('front') };
    return { cursor, row, focus: linkedId || order.length === 0 ? 'take' : 'leave' };
  });
  const cursorRow = useMemo(() => rows.indexOf(place.cursor.id), [rows, place.cursor.id]);

  // When the cursor's card goes, the next one's tick box takes over: there, stray typing harms nothing.
  const heir = cursorRow < 0 && rows[Math.min(place.row, rows.length - 1)];
  if (heir) {
    const cursor = { id: heir, field: heir === spareId ? textOf('front') : null };
    setPlace({ cursor, row: place.row, focus: 'takeIfLost' });
  }

  useLayoutEffect(() => {
    if (place.focus === 'leave') return;
    if (place.focus === 'takeIfLost' && document.activeElement !== document.body) return;
    const element = elementAt(place.cursor);
    element?.focus({ preventScroll: true });
    if (element instanceof HTMLTextAreaElement) element.select();
    element?.closest('[role=row]')?.scrollIntoView({ block: 'nearest' });
  }, [place]);

  const moveTo = (target: Cursor, focus: Place['focus']): void => {
    const isSpare = !isShown(session.copy, target.id);
    const cursor = isSpare && !target.field ? { ...target, field: textOf('front') } : target;
    if (cursor.field?.part === 'hint') setShowsHints(true);
    setPlace({ cursor, row: isSpare ? Infinity : session.copy.order.indexOf(cursor.id), focus });
  };

  return {
    order,
    rows,
    spareId,
    showsHints,
    selected,
    cursorRow,
    cursor: place.cursor,
    select: (ids) => setTicked(new Set(ids)),
    follow: (cursor) => moveTo(cursor, 'leave'),
    goTo: (cursor) => moveTo(cursor, 'take'),
    setShowsHints: (shows) => {
      const { id, field } = place.cursor;
      if (field) moveTo({ id, field: textOf(field.side) }, 'leave');
      setShowsHints(shows);
    },
  };
}
