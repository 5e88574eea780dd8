import { runsOf, withMarks, withoutRuby, wordsOf } from '@deckwright/deck';
import type { Marks, Run, Words } from '@deckwright/deck';
import { rewriteCells, wordsAt, type Cells } from '../../working-copy/model/cells';
import type { DeckSession } from '../../working-copy/sync/deck-session';
import type { CellEditor } from '../rich/cell-editor';
import { restyling, rewriting, runsIn, selectedMarks } from '../rich/edits';
import type { Restyle } from './styles';

/** What the tools act on: the selection inside one cell, or whole cells. Each act is one step of undo. */
export interface FormatTarget {
  /** False for hints. */
  takesMarks: boolean;
  words(): Words[];
  marks(): Marks[];
  restyle(change: Restyle): void;
  rewrite(change: (runs: Run[]) => Run[]): void;
  clear(): void;
}

export function insideCell(editor: CellEditor): FormatTarget {
  return {
    takesMarks: true,
    words() {
      const { from, to, empty } = editor.state.selection;
      return [empty ? editor.words : wordsOf(runsIn(editor.state, [from, to]))];
    },
    marks: () => selectedMarks(editor.state),
    restyle: (change) => editor.edit(restyling(change)),
    rewrite: (change) => editor.edit(rewriting(change)),
    clear() {
      const [from, to] = editor.readSelection();
      if (from === to) {
        editor.edit(rewriting(withoutLook));
        editor.select([from, to]);
      }
      // Tab selects all of a cell, which points at nothing in it.
      const isWholeCell = from < to && to - from === editor.length;
      editor.edit(restyling(({ shifts }) => (isWholeCell ? { shifts } : {})));
    },
  };
}

/** Where nobody has pointed at the 3 of 10³, clearing must not make 103 of it. */
function withoutLook(runs: Run[]): Run[] {
  return withMarks(runs, ({ shifts }) => ({ shifts }));
}

/** The toolbar asks after every save, and a selection may hold thousands of faces. */
const marksByFace = new WeakMap<Words, Marks[]>();

function marksOf(words: Words): Marks[] {
  const marks = marksByFace.get(words) ?? withoutRuby(runsOf(words)).map((run) => run.marks);
  marksByFace.set(words, marks);
  return marks;
}

export function overCells(session: DeckSession, cells: Cells): FormatTarget {
  const words = (): Words[] => wordsAt(session.known, cells).flat();
  const rewrite: FormatTarget['rewrite'] = (change) => {
    const rewritten = rewriteCells(session.known, cells, (old) => wordsOf(change(runsOf(old))));
    if (rewritten.faces?.length) session.change(rewritten);
  };
  return {
    takesMarks: cells.fields.some(({ part }) => part === 'text'),
    words,
    marks: () => words().flatMap(marksOf),
    restyle: (change) => rewrite((runs) => withMarks(runs, change)),
    rewrite,
    clear: () => rewrite(withoutLook),
  };
}
