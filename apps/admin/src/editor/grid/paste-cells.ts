import { looksLikeTex, runsOf, withTexAsFormulas, wordsOf } from '@deckwright/deck';
import { toast } from '@/ui/toast';
import type { Block } from '@/working-copy/model/cells';
import { patchesOf } from '@/working-copy/model/clipboard';
import { fillDown, hasRoomFor } from '@/working-copy/model/commands';
import { joinCells, splitPairs } from '@/working-copy/model/read-clipboard';
import type { DeckSession } from '@/working-copy/sync/deck-session';
import type { Cell } from './cursor';
import { texts } from './texts';
import type { Grid } from './use-grid';

/** The other likely way to read what was pasted. */
function otherReading(block: Block, { field }: Cell): { label: string; block: Block } | undefined {
  if (field.part === 'text' && block.flat().some(looksLikeTex)) {
    const converted = block.map((cells) =>
      cells.map((words) => wordsOf(withTexAsFormulas(runsOf(words)))),
    );
    return { label: texts.showAsFormulas(), block: converted };
  }
  if (block.length === 1 || block.some((cells) => cells.length > 1)) return undefined;
  const pairs = field.side === 'front' && field.part === 'text' && splitPairs(block);
  return pairs
    ? { label: texts.splitPairs(), block: pairs }
    : { label: texts.allOnOneCard(), block: [[joinCells(block)]] };
}

/** Pastes cells from the given one down and to the right, and offers the other likely reading. */
export function pasteCells(session: DeckSession, grid: Grid, at: Cell, block: Block): void {
  const { patches, isCut } = patchesOf(block, at.field);
  const selected = grid.selectedInRoute();
  if (!hasRoomFor(session.known, selected, block.length))
    return toast(texts.tooFewSelected({ count: block.length }));
  session.change(fillDown(session.known, at.id, patches, selected));
  if (patches.some(({ front, back }) => front?.hint || back?.hint)) grid.setShowsHints(true);
  grid.stepTo(at);
  if (isCut) return toast(texts.columnsCut());

  const other = otherReading(block, at);
  if (patches.length === 1 && !other) return;
  const pasted = session.state.undo.at(-1);
  const onPress = (): void => {
    if (session.state.undo.at(-1) !== pasted) return toast(texts.changedSincePaste());
    session.travel('undo');
    const reread = patchesOf(other?.block ?? [], at.field).patches;
    session.change(fillDown(session.known, at.id, reread, selected));
  };
  toast(texts.pasted({ count: patches.length }), other && { label: other.label, onPress });
}
