import { bothSides } from '@/working-copy/model/cells';
import type { DeckSession } from '@/working-copy/sync/deck-session';
import type { FormatActions } from '../formatting/format-bar';
import { insideCell, overCells, type FormatTarget } from '../formatting/format-target';
import { toggling } from '../formatting/styles';
import type { CellDialogs, OpenCell } from '../formatting/use-cell-dialogs';
import { mountedEditor } from '../rich/mounted-editor';
import { textFieldOf } from '../rich/text-field';
import { elementAt } from './cursor';
import { chosenIds } from './row-actions';
import type { Grid } from './use-grid';

/** Formatting goes to the selected cells or cards, or else to what is selected at the cursor. */
export function formatActions(
  session: DeckSession,
  grid: Grid,
  dialogs: CellDialogs,
): FormatActions {
  const { id, field } = grid.cursor;
  const isInText = field?.part === 'text' && grid.selected.length === 0;

  const target = (): FormatTarget => {
    const editor = mountedEditor.get();
    if (isInText && editor) return insideCell(editor);
    const fields = field && grid.selected.length === 0 ? [field] : bothSides('text');
    return overCells(session, grid.selectedCells() ?? { ids: chosenIds(grid), fields });
  };
  const refocus = (): void => elementAt(grid.cursor)?.focus({ preventScroll: true });
  const inCell = (open: (cell: OpenCell) => void): (() => void) | null =>
    isInText
      ? () => {
          const editor = mountedEditor.get();
          // A dialog gives the focus back to where it was.
          refocus();
          if (editor) open({ editor, id, side: field.side });
        }
      : null;

  return {
    target,
    refocus,
    formula: inCell(dialogs.openFormula),
    reading: inCell(dialogs.openReading),
    toggle(style) {
      mountedEditor.get()?.readSelection();
      target().restyle(toggling(style, target().marks()));
    },
    type(text) {
      if (grid.selected.length > 0) grid.select([]);
      refocus();
      textFieldOf(document.activeElement)?.type(text);
    },
  };
}
