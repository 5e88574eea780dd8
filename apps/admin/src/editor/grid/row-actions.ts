import { htmlOf } from '@deckwright/deck';
import { v4 as newId } from 'uuid';
import { toast } from '@/ui/toast';
import { rewriteCells } from '@/working-copy/model/cells';
import type { Change } from '@/working-copy/model/change';
import { insertCard, nudgeCards, removeCards, swapSides } from '@/working-copy/model/commands';
import { isShown } from '@/working-copy/model/working-copy';
import type { DeckSession } from '@/working-copy/sync/deck-session';
import { textOf, type Cursor } from './cursor';
import { texts } from './texts';
import type { Grid } from './use-grid';

export interface RowActions {
  deselect(): void;
  insert(): void;
  remove(): void;
  /** Takes the words out of the selected cells. */
  emptyCells(): void;
  swap(): void;
  nudge(step: 1 | -1): void;
  travel(direction: 'undo' | 'redo'): void;
}

/** The selected cards, or else the one at the cursor. */
export function chosenIds({ selectedInRoute, cursor, spareId }: Grid): string[] {
  const selected = selectedInRoute();
  if (selected.length > 0) return selected;
  return cursor.id === spareId ? [] : [cursor.id];
}

function firstPlaceOf({ faces = [], add = [] }: Change): Cursor | undefined {
  const [face] = faces;
  if (!face) return add[0] && { id: add[0].id, field: textOf('front') };
  const isHint = htmlOf(face.from) === htmlOf(face.to) && face.from.hint !== face.to.hint;
  return { id: face.id, field: { side: face.side, part: isHint ? 'hint' : 'text' } };
}

/** What the keys and the toolbar both do. */
export function rowActions(session: DeckSession, grid: Grid): RowActions {
  const onChosen = (act: (ids: string[]) => void): void => {
    const ids = chosenIds(grid);
    if (ids.length > 0) act(ids);
  };
  const actions: RowActions = {
    deselect() {
      grid.select([]);
      // The button that had the focus goes with the selection.
      if (isShown(session.copy, grid.cursor.id)) grid.stepTo({ id: grid.cursor.id, field: null });
    },
    insert() {
      const id = newId();
      session.change(insertCard(id, chosenIds(grid).at(-1) ?? grid.order.at(-1) ?? null));
      grid.stepTo({ id, field: textOf('front') });
    },
    remove: () =>
      onChosen((ids) => {
        session.change(removeCards(session.known, ids));
        actions.deselect();
        const step = session.state.undo.at(-1);
        // The toast undoes this deletion, whatever has been done since.
        if (step)
          toast(texts.deleted({ count: ids.length }), {
            label: texts.undo(),
            onPress: () => session.change(step),
          });
      }),
    emptyCells() {
      const cells = grid.selectedCells();
      const change = cells && rewriteCells(session.known, cells, () => ({ text: '' }));
      if (change?.faces?.length) session.change(change);
    },
    swap: () => onChosen((ids) => session.change(swapSides(session.known, ids))),
    nudge: (step) =>
      onChosen((ids) => {
        const order = session.known.order.filter((id) => isShown(session.copy, id));
        const moved = ids.filter((id) => isShown(session.copy, id));
        session.change(nudgeCards({ ...session.known, order }, moved, step));
      }),
    travel(direction) {
      const change = session.state[direction].at(-1);
      session.travel(direction);
      const place = change && firstPlaceOf(change);
      if (place && isShown(session.copy, place.id)) grid.stepTo(place);
    },
  };
  return actions;
}
