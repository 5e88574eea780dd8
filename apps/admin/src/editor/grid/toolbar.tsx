import { SIDES } from '@deckwright/deck';
import {
  ArrowDown,
  ArrowDownAZ,
  ArrowDownUp,
  ArrowDownZA,
  ArrowLeftRight,
  ArrowUp,
  BetweenHorizontalStart,
  FolderOutput,
  ImagePlus,
  Redo2,
  Trash2,
  Undo2,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '@/ui/button';
import { DialogButton } from '@/ui/dialog-button';
import { Menu, MenuItem, MenuSeparator } from '@/ui/menu';
import { Switch } from '@/ui/switch';
import { sortCards, swapSides } from '@/working-copy/model/commands';
import { FormatBar, type FormatActions } from '../formatting/format-bar';
import { useEditor, useSessionState } from '../open-deck/editor-context';
import { FindPicturesButton } from '../pictures/find/find-pictures-button';
import { SendCardsDialog } from '../send-cards/send-cards-dialog';
import { texts as sendingTexts } from '../send-cards/texts';
import { textOf } from './cursor';
import { FindField } from './find-field';
import { NextToCheck } from './next-to-check';
import type { RowActions } from './row-actions';
import { SaveStatus } from './save-status';
import { texts } from './texts';
import styles from './toolbar.module.css';
import type { Grid } from './use-grid';
import type { ProblemsByCard } from './use-problems';

interface ToolbarProps {
  grid: Grid;
  actions: RowActions;
  format: FormatActions;
  problems: ProblemsByCard;
  onPicture: () => void;
  onFound: (id: string | null) => void;
}

export function Toolbar({
  grid,
  actions,
  format,
  problems,
  onPicture,
  onFound,
}: ToolbarProps): ReactNode {
  const { canEdit } = useEditor();
  const Tools = grid.selected.length > 0 ? SelectionTools : DeckTools;
  return (
    <div className={styles.toolbar}>
      {canEdit && (
        <div className={styles.tools}>
          <Tools {...{ grid, actions, onPicture }} />
        </div>
      )}
      <div className={styles.outlook}>
        <NextToCheck grid={grid} problems={problems} />
        <FindField onFound={onFound} />
        {canEdit && <SaveStatus />}
      </div>
      {canEdit && <Formatting {...{ grid, format }} />}
    </div>
  );
}

function Formatting({ grid, format }: Pick<ToolbarProps, 'grid' | 'format'>): ReactNode {
  const { cursor, selected, cellSelection } = grid;
  const offers = (selected.length > 0 && !cellSelection ? SIDES : []).map((side) => ({
    label: texts.onlySide({ side }),
    take: () => grid.select(selected, [textOf(side)]),
  }));
  const side = cursor.field && selected.length === 0 ? cursor.field.side : null;
  return <FormatBar actions={format} side={side} otherOffers={offers} />;
}

type ToolsProps = Pick<ToolbarProps, 'grid' | 'actions' | 'onPicture'>;

function TravelButton({
  direction,
  actions,
}: {
  direction: 'undo' | 'redo';
  actions: RowActions;
}): ReactNode {
  const isEmpty = useSessionState((state) => state[direction].length === 0);
  const look =
    direction === 'undo'
      ? { label: texts.undo(), icon: <Undo2 /> }
      : { label: texts.redo(), icon: <Redo2 /> };
  return <IconButton {...look} isDisabled={isEmpty} onPress={() => actions.travel(direction)} />;
}

function DeckTools({ grid, actions, onPicture }: ToolsProps): ReactNode {
  const { session } = useEditor();
  return (
    <>
      <TravelButton direction="undo" actions={actions} />
      <TravelButton direction="redo" actions={actions} />
      <Button variant="quiet" icon={<ImagePlus />} onPress={onPicture}>
        <span className={styles.label}>{texts.picture()}</span>
      </Button>
      <FindPicturesButton labelClassName={styles.label} />
      <Menu
        trigger={
          <Button variant="quiet" icon={<ArrowDownUp />} isDisabled={grid.order.length === 0}>
            <span className={styles.label}>{texts.arrange()}</span>
          </Button>
        }
      >
        {/* An open menu holds the focus, which the new card needs. */}
        <MenuItem
          icon={<BetweenHorizontalStart />}
          onAction={() => requestAnimationFrame(actions.insert)}
        >
          {texts.insertCard()}
        </MenuItem>
        <MenuItem
          icon={<ArrowLeftRight />}
          onAction={() => session.change(swapSides(session.copy, grid.order))}
        >
          {texts.swapAll()}
        </MenuItem>
        <MenuSeparator />
        {SIDES.flatMap((side) => [
          <MenuItem
            key={`${side} up`}
            icon={<ArrowDownAZ />}
            onAction={() => session.change(sortCards(session.copy, side, 1))}
          >
            {texts.sortUp({ side })}
          </MenuItem>,
          <MenuItem
            key={`${side} down`}
            icon={<ArrowDownZA />}
            onAction={() => session.change(sortCards(session.copy, side, -1))}
          >
            {texts.sortDown({ side })}
          </MenuItem>,
        ])}
      </Menu>
      <div className={styles.hints}>
        <Switch label={texts.hints()} isSelected={grid.showsHints} onChange={grid.setShowsHints} />
      </div>
    </>
  );
}

function SelectionTools({ grid, actions }: ToolsProps): ReactNode {
  const { selected, cellSelection } = grid;
  return (
    <>
      <IconButton label={texts.clearSelection()} icon={<X />} onPress={actions.deselect} />
      <p role="status" className={styles.count}>
        {cellSelection
          ? texts.cellsSelected({ count: selected.length * cellSelection.fields.length })
          : texts.selected({ count: selected.length })}
      </p>
      <IconButton label={texts.moveUp()} icon={<ArrowUp />} onPress={() => actions.nudge(-1)} />
      <IconButton label={texts.moveDown()} icon={<ArrowDown />} onPress={() => actions.nudge(1)} />
      <Button variant="quiet" icon={<ArrowLeftRight />} onPress={actions.swap}>
        <span className={styles.label}>{texts.swapSides()}</span>
      </Button>
      <DialogButton
        variant="quiet"
        icon={<FolderOutput />}
        dialog={(close) => (
          <SendCardsDialog cardIds={selected} onMoved={actions.deselect} onClose={close} />
        )}
      >
        <span className={styles.label}>{sendingTexts.toAnotherDeck()}</span>
      </DialogButton>
      <Button variant="quiet" icon={<Trash2 />} onPress={actions.remove}>
        <span className={styles.label}>{cellSelection ? texts.deleteCards() : texts.delete()}</span>
      </Button>
      <TravelButton direction="undo" actions={actions} />
    </>
  );
}
