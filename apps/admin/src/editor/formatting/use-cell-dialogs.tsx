import { htmlOf, readableText, wordsOf, type Side } from '@deckwright/deck';
import { useState, type ReactNode } from 'react';
import { toast } from '@/ui/toast';
import { cardOf, detailsOf } from '@/working-copy/model/working-copy';
import { flushSync } from 'react-dom';
import { FormulaDialog } from '../formula/formula-dialog';
import { useEditor } from '../open-deck/editor-context';
import type { CellEditor } from '../rich/cell-editor';
import {
  inserting,
  replacing,
  runsIn,
  withWholeReadings,
  type Edit,
  type Span,
} from '../rich/edits';
import { ReadingDialog } from './reading-dialog';
import { baseOf } from './readings';
import { texts } from './texts';

export interface OpenCell {
  editor: CellEditor;
  id: string;
  side: Side;
}

export interface CellDialogs {
  dialog: ReactNode;
  openFormula(cell: OpenCell): void;
  openReading(cell: OpenCell): void;
}

/** The dialogs that write a formula or a reading in place of a cell's selection. */
export function useCellDialogs(): CellDialogs {
  const { session } = useEditor();
  const [dialog, setDialog] = useState<ReactNode>(null);
  const close = (): void => setDialog(null);

  /** The edit is made to the face as it is now, so a colleague's change meanwhile becomes a conflict. */
  const holding = ({ editor, id, side }: OpenCell, span: Span): ((edit: Edit) => void) => {
    const held = cardOf(session.copy, id)[side];
    return (edit) => {
      flushSync(() => {
        close();
        session.takeIn();
        if (htmlOf(editor.words) !== htmlOf(held))
          session.change({ faces: [{ id, side, from: held, to: held }] });
      });
      editor.element.focus();
      editor.select(span);
      editor.edit(edit);
    };
  };

  return {
    dialog,

    openFormula(cell) {
      const span = cell.editor.readSelection();
      const runs = runsIn(cell.editor.state, span);
      const formula = runs.length === 1 && runs[0]?.kind === 'formula' ? runs[0] : undefined;
      // Selected maths, such as 2x + 1, is a start. Other words stay, and the formula follows them.
      const start = readableText(wordsOf(runs));
      const isMaths =
        runs.every(({ kind }) => kind === 'text') &&
        /^(?!.*[a-z]{3})[a-z\d +\-=<>().,]*$/i.test(start);
      const finish = holding(cell, formula || isMaths ? span : [span[1], span[1]]);
      setDialog(
        <FormulaDialog
          tex={formula?.tex ?? (isMaths ? start : '')}
          onDone={(tex) =>
            finish(inserting([{ kind: 'formula', tex, marks: formula?.marks ?? {} }]))
          }
          onClose={close}
        />,
      );
    },

    openReading(cell) {
      const { editor, side } = cell;
      editor.readSelection();
      const [from, to] = withWholeReadings(editor.state);
      const span: Span = from === to ? [0, editor.length] : [from, to];
      const runs = runsIn(editor.state, span);
      const base = baseOf(runs);
      if (!base) return toast(texts.selectForReading());
      const finish = holding(cell, span);
      setDialog(
        <ReadingDialog
          {...{ runs, base }}
          language={detailsOf(session.copy)[`${side}Language`]}
          onDone={(result) => finish(replacing(span, result))}
          onClose={close}
        />,
      );
    },
  };
}
