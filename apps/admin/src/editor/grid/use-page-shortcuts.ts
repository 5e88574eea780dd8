import { useEffect, useEffectEvent } from 'react';
import { toast } from '@/ui/toast';
import { count } from '@/ui/wording';
import { useEditor } from '../editor-context';
import { formatBlock, parseBlock, patchesOf, splitPairs } from '../model/clipboard';
import { fillDown } from '../model/commands';
import { cardOf } from '../model/working-copy';
import type { AddPictures } from '../pictures/use-picture-upload';
import { chordOf } from './chord';
import { cursorAt, textOf } from './cursor';
import { chosenIds, type RowActions } from './row-actions';
import type { Grid } from './use-grid';

/** Dialogs and the fields outside the grid keep the browser's own clipboard and undo. */
function isBusyElsewhere(): boolean {
  const focused = document.activeElement;
  return !cursorAt(focused) && !!focused?.closest('input, textarea, [role=dialog]');
}

/** Whether text is on its way into the middle of a field, as more lines of it. */
function isWithinText(text: string): boolean {
  const field = document.activeElement;
  if (!(field instanceof HTMLTextAreaElement) || text.includes('\t')) return false;
  return !text.includes('\n') || field.selectionEnd - field.selectionStart < field.value.length;
}

/** The clipboard, undo and save, which work wherever on the page the focus is. */
export function usePageShortcuts(grid: Grid, actions: RowActions, addPictures: AddPictures): void {
  const { session, canEdit } = useEditor();

  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const clipboard = event.clipboardData;
    if (!canEdit || !clipboard || isBusyElsewhere()) return;
    const at = cursorAt(document.activeElement);
    const id = grid.selected[0] ?? at?.id ?? grid.spareId;
    const field = at?.field ?? textOf('front');
    const text = clipboard.getData('text/plain');

    // A spreadsheet adds a picture of its cells to their text.
    if (clipboard.files.length > 0 && !(text && clipboard.types.includes('text/html'))) {
      event.preventDefault();
      return addPictures([...clipboard.files], id, field.side);
    }
    if (!text.trim() || isWithinText(text)) return;
    event.preventDefault();
    const block = parseBlock(text);
    const { patches, isCut } = patchesOf(block, field);
    session.change(fillDown(session.copy, id, patches));
    if (patches.some(({ front, back }) => front?.hint || back?.hint)) grid.setShowsHints(true);
    grid.goTo({ id, field });
    if (isCut)
      toast(
        'Some columns had no place to go. To choose columns, use “Add cards from a list or file” in the deck’s menu.',
      );
    else if (patches.length > 1) {
      const pairs = field.side === 'front' && field.part === 'text' && splitPairs(block);
      const pasted = session.state.undo.at(-1);
      const split = (): void => {
        if (!pairs || session.state.undo.at(-1) !== pasted)
          return toast('The deck has changed since. Paste the list again to split it.');
        session.change(fillDown(session.copy, id, patchesOf(pairs, field).patches));
      };
      toast(
        `${count(patches.length, 'row')} pasted`,
        pairs ? { label: 'Split into front and back', onPress: split } : undefined,
      );
    }
  });

  const onCopy = useEffectEvent((event: ClipboardEvent) => {
    const isOnTick = cursorAt(document.activeElement)?.field === null;
    if (isBusyElsewhere() || !(isOnTick || grid.selected.length > 0)) return;
    event.preventDefault();
    const cards = chosenIds(grid).map((id) => cardOf(session.copy, id));
    event.clipboardData?.setData('text/plain', formatBlock(cards));
    // Cutting would lose the pictures, which the clipboard does not carry.
    if (cards.some(({ front, back }) => front.picture || back.picture))
      toast('Copied without pictures. To move cards, drag them.');
    else if (event.type === 'cut' && canEdit) actions.remove();
    else toast(`${count(cards.length, 'card')} copied`);
  });

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!canEdit || event.isComposing || isBusyElsewhere()) return;
    const chord = chordOf(event);
    if (chord === 'Mod+z') actions.travel('undo');
    else if (chord === 'Mod+y' || chord === 'Mod+Shift+z') actions.travel('redo');
    else if (chord === 'Mod+s') void session.save();
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('paste', onPaste, { signal });
    document.addEventListener('copy', onCopy, { signal });
    document.addEventListener('cut', onCopy, { signal });
    // React Aria's buttons stop keys from bubbling.
    document.addEventListener('keydown', onKeyDown, { signal, capture: true });
    return () => listening.abort();
  }, []);
}
