import { mayLackRaisedText, readableText, runsOf, wordsOf, type Words } from '@deckwright/deck';
import { useEffect, useEffectEvent } from 'react';
import { toast } from '@/ui/toast';
import { rewriteCells, wordsAt } from '@/working-copy/model/cells';
import { columnsOf, copyOfBlock, copyOfWords, type Copied } from '@/working-copy/model/clipboard';
import { hasRoomFor } from '@/working-copy/model/commands';
import { onlyCellOf, readClipboard } from '@/working-copy/model/read-clipboard';
import { cardOf } from '@/working-copy/model/working-copy';
import { useEditor } from '../open-deck/editor-context';
import { addPictures } from '../pictures/add-pictures';
import { inserting, runsToCopy } from '../rich/edits';
import { mountedEditor } from '../rich/mounted-editor';
import { textFieldOf } from '../rich/text-field';
import { cursorAt, isBusyElsewhere, textOf } from './cursor';
import { pasteCells } from './paste-cells';
import { chosenIds, type RowActions } from './row-actions';
import { texts } from './texts';
import type { Grid } from './use-grid';

function put(event: ClipboardEvent, copied: Copied): void {
  event.preventDefault();
  for (const [type, data] of Object.entries(copied)) event.clipboardData?.setData(type, data);
}

function insertAtCaret(words: Words): void {
  const editor = mountedEditor.get();
  if (editor?.element === document.activeElement) editor.edit(inserting(runsOf(words)));
  else textFieldOf(document.activeElement)?.type(readableText(words));
}

/** Copying, cutting and pasting: part of a cell, cells or cards, wherever on the page the focus is. */
export function useClipboard(grid: Grid, actions: RowActions): void {
  const { session, canEdit } = useEditor();

  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const clipboard = event.clipboardData;
    if (!canEdit || !clipboard || isBusyElsewhere()) return;
    // The browser must never put markup in a cell.
    event.preventDefault();
    const at = cursorAt(document.activeElement);
    const cells = grid.selectedCells();
    const selected = grid.selectedInRoute();
    const id = selected[0] ?? at?.id ?? grid.spareId;
    const field = cells?.fields[0] ?? at?.field ?? textOf('front');
    const [text, html] = [clipboard.getData('text/plain'), clipboard.getData('text/html')];

    // A spreadsheet adds a picture of its cells to their text.
    const files = text && html ? [] : [...clipboard.files];
    if (!hasRoomFor(session.known, selected, files.length))
      return toast(texts.tooFewSelected({ count: files.length }));
    if (files.length > 0) return addPictures(session, files, id, field.side, { selected });
    const { block, hasLostFormula } = readClipboard(text, html);
    const only = onlyCellOf(block);
    if (hasLostFormula) toast(texts.formulaLost());
    if (only?.text && cells) session.change(rewriteCells(session.known, cells, () => only));
    else if (only?.text && at?.field) insertAtCaret(only);
    else if (block.flat().some((words) => words.text.trim()))
      pasteCells(session, grid, { id, field }, block);
    if (mayLackRaisedText(html)) toast(texts.raisedTextLost());
  });

  const copyCards = (event: ClipboardEvent): void => {
    const ids = chosenIds(grid);
    const cards = ids.map((id) => cardOf(session.known, id));
    put(event, copyOfBlock(wordsAt(session.known, { ids, fields: columnsOf(cards) })));
    // Cutting would lose the pictures, which the clipboard does not carry.
    if (cards.some(({ front, back }) => front.picture || back.picture))
      toast(texts.copiedWithoutPictures());
    else if (event.type === 'cut' && canEdit) actions.remove();
    else toast(texts.copied({ count: cards.length }));
  };

  const onCopy = useEffectEvent((event: ClipboardEvent) => {
    if (isBusyElsewhere()) return;
    const isCut = event.type === 'cut' && canEdit;
    const at = cursorAt(document.activeElement);
    const cells = grid.selectedCells();
    const editor = mountedEditor.get();
    if (cells) {
      put(event, copyOfBlock(wordsAt(session.known, cells)));
      if (isCut) actions.emptyCells();
      else toast(texts.cellsCopied({ count: cells.ids.length * cells.fields.length }));
    } else if (at?.field === null || grid.selected.length > 0) {
      copyCards(event);
    } else if (editor?.element === document.activeElement) {
      const span = editor.readSelection();
      if (span[0] === span[1]) return;
      put(event, copyOfWords(wordsOf(runsToCopy(editor.state, span))));
      if (isCut) editor.edit(inserting([]));
    } else if (at?.field.part === 'text') {
      // Someone who may only read. The browser would leave formulas out, and make 103 of 10³.
      const face = cardOf(session.copy, at.id)[at.field.side];
      if (face.html) put(event, copyOfWords(face));
    }
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('paste', onPaste, { signal });
    document.addEventListener('copy', onCopy, { signal });
    document.addEventListener('cut', onCopy, { signal });
    return () => listening.abort();
  }, []);
}
