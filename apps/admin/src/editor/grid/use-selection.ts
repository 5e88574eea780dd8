import { SIDES } from '@deckwright/deck';
import { useMemo, useState } from 'react';
import type { Cells, Field } from '@/working-copy/model/cells';
import { useEditor } from '../open-deck/editor-context';
import type { Cell } from './cursor';

interface CellSelection {
  fields: readonly Field[];
  /** The corner that Shift and an arrow move. The opposite one has the focus. */
  corner?: Cell;
}

/** Whole cards, or the same cells of some cards. What works on cards works on both kinds. */
export interface Selection {
  /** In deck order. */
  selected: string[];
  /** Null where whole cards are selected, or nothing is. */
  cellSelection: CellSelection | null;
  /** Whole cards, unless given `fields`. */
  select(ids: readonly string[], fields?: readonly Field[]): void;
  selectRectangle(from: Cell, corner: Cell): void;
  /** Adds the cell's card to the selected cells, which start with `from`, or takes it out. */
  toggleCell(from: Cell, cell: Cell): void;
  /** The selected cards as the editor knows them, which a colleague may have deleted or moved since. */
  selectedInRoute(): string[];
  selectedCells(): Cells | null;
}

/** Texts or hints, whichever the selection began in. */
function fieldsOf({ field }: Cell, ...others: Field[]): Field[] {
  const sides = SIDES.filter((side) => [field, ...others].some((other) => other.side === side));
  return sides.map((side) => ({ side, part: field.part }));
}

export function useSelection(order: readonly string[]): Selection {
  const { session } = useEditor();
  const [{ ticked, cells }, setChosen] = useState({
    ticked: new Set<string>(),
    cells: null as CellSelection | null,
  });
  const selected = useMemo(
    () => (ticked.size > 0 ? order.filter((id) => ticked.has(id)) : []),
    [order, ticked],
  );
  const choose = (ids: readonly string[], chosen?: CellSelection): void =>
    setChosen({ ticked: new Set(ids), cells: (ids.length > 0 && chosen) || null });
  const selectedInRoute = (): string[] =>
    ticked.size > 0 ? session.known.order.filter((id) => ticked.has(id)) : [];

  return {
    selected,
    cellSelection: cells,
    selectedInRoute,
    selectedCells: () => cells && { ids: selectedInRoute(), fields: cells.fields },
    select: (ids, fields) => choose(ids, fields && { fields }),
    selectRectangle(from, corner) {
      const route = session.known.order;
      // The spare row is no card, and lies past the end.
      const ends = [from, corner].map(({ id }) =>
        route.includes(id) ? route.indexOf(id) : route.length,
      );
      const isOneCell = from.id === corner.id && from.field.side === corner.field.side;
      const ids = isOneCell ? [] : route.slice(Math.min(...ends), Math.max(...ends) + 1);
      choose(ids, { fields: fieldsOf(from, corner.field), corner });
    },
    toggleCell(from, { id, field }) {
      const ids = cells ? selected : [from.id];
      const fields = cells?.fields ?? [];
      const isIn = ids.includes(id) && fields.some(({ side }) => side === field.side);
      const toggled = isIn ? ids.filter((other) => other !== id) : [...ids, id];
      choose(toggled, { fields: fieldsOf(from, field, ...fields) });
    },
  };
}
