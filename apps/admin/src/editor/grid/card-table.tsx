import type { Side } from '@deckwright/deck';
import { useState, type ReactNode } from 'react';
import { useCellDialogs } from '../formatting/use-cell-dialogs';
import { useEditor } from '../open-deck/editor-context';
import { PictureDialog } from '../pictures/picture-dialog';
import { CardGrid } from './card-grid';
import { formatActions } from './format-actions';
import { GridHelp } from './grid-help';
import { rowActions } from './row-actions';
import { Toolbar } from './toolbar';
import { useClipboard } from './use-clipboard';
import { useGrid } from './use-grid';
import { useGridKeys } from './use-grid-keys';
import { usePageShortcuts } from './use-page-shortcuts';
import { useProblems } from './use-problems';
import { useSteadyTyping } from './use-steady-typing';

/** The cards with all that works on them: toolbar, keys, clipboard and pictures. */
export function CardTable(): ReactNode {
  const { session, canEdit } = useEditor();
  const grid = useGrid();
  const actions = rowActions(session, grid);
  const dialogs = useCellDialogs();
  const format = formatActions(session, grid, dialogs);
  const { problems, headings } = useProblems();
  const [pictureFor, setPictureFor] = useState<{ id: string; side: Side } | null>(null);
  const [foundId, setFoundId] = useState<string | null>(null);

  const pictureAtCursor = (): void =>
    setPictureFor({ id: grid.cursor.id, side: grid.cursor.field?.side ?? 'front' });
  const onKeyDown = useGridKeys(grid, actions, format, pictureAtCursor);
  useClipboard(grid, actions);
  usePageShortcuts(actions);
  useSteadyTyping(session);

  return (
    <div>
      <Toolbar
        {...{ grid, actions, format, problems }}
        onPicture={pictureAtCursor}
        onFound={setFoundId}
      />
      <CardGrid
        {...{ grid, problems, foundId, onKeyDown }}
        onPicture={setPictureFor}
        onFormula={format.formula}
      />
      {canEdit && <GridHelp isEmpty={grid.order.length === 0} headings={headings} />}
      {canEdit && dialogs.dialog}
      {pictureFor && <PictureDialog {...pictureFor} onClose={() => setPictureFor(null)} />}
    </div>
  );
}
