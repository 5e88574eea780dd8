import type { Side } from '@deckwright/deck';
import { rowsAway, type Cursor } from './cursor';
import type { Grid } from './use-grid';

/** The keys that select a rectangle of cells, from the one that has the focus. */
export function selectionKeys(grid: Grid, { id, field }: Cursor): Record<string, () => void> {
  const keys: Record<string, () => void> = {};
  if (grid.cellSelection) {
    keys.Escape = () => grid.select([]);
    keys['Shift+ '] = () => {
      grid.stepTo({ id, field: null });
      grid.select(grid.selectedInRoute());
    };
  }
  if (!field) return keys;

  const corner = grid.cellSelection?.corner ?? { id, field };
  const reach =
    (rows: number, side = corner.field.side) =>
    (): void => {
      const route = grid.route();
      const cards = route.rows.filter((row) => row !== grid.spareId || row === id);
      const to = rowsAway({ ...route, rows: cards }, corner, rows);
      grid.selectRectangle({ id, field }, { id: to.id, field: { ...field, side } });
    };
  const across = (key: string, side: Side): void => {
    // With no cell on that side, the key still selects text.
    if (grid.cellSelection || side !== field.side) keys[key] = reach(0, side);
  };
  across('Shift+ArrowLeft', 'front');
  across('Shift+ArrowRight', 'back');
  return {
    ...keys,
    'Shift+ArrowUp': reach(-1),
    'Shift+ArrowDown': reach(1),
    'Mod+Shift+ArrowUp': reach(-Infinity),
    'Mod+Shift+ArrowDown': reach(Infinity),
  };
}
