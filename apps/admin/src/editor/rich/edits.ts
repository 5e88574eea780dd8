// What the toolbar and the clipboard do to the selection in a cell.
import { withMarks, type Marks, type Run } from '@deckwright/deck';
import { Mark, type Node } from 'prosemirror-model';
import { TextSelection, type EditorState, type Transaction } from 'prosemirror-state';
import { readingOf, toFragment, toNodeMarks, toRunMarks, toRuns } from './nodes';

/** From one place in a cell to another. A formula takes one place, as a letter does. */
export type Span = readonly [from: number, to: number];

export type Edit = (state: EditorState) => Transaction;

const marksForTyping = ({ storedMarks, selection }: EditorState): readonly Mark[] =>
  storedMarks ??
  (selection.empty ? selection.$from.marks() : (selection.$from.marksAcross(selection.$to) ?? []));

export function runsIn({ doc }: EditorState, [from, to]: Span): Run[] {
  return toRuns(doc.content.cut(from, to));
}

/** The reading that has characters both before the span and behind it. */
function readingAround(doc: Node, [from, to]: Span): Mark | undefined {
  const reading = readingOf(doc.resolve(from).nodeBefore ?? { marks: [] });
  return reading?.isInSet(doc.resolve(to).nodeAfter?.marks ?? []) ? reading : undefined;
}

/** Without a reading that belongs to more characters than these. */
export function runsToCopy({ tr, doc }: EditorState, [from, to]: Span): Run[] {
  for (const edge of [from, to]) {
    const reading = readingAround(doc, [edge, edge]);
    if (reading) tr.removeMark(from, to, reading);
  }
  return toRuns(tr.doc.content.cut(from, to));
}

/** The marks of each selected part, or at a caret those of what is typed next. */
export function selectedMarks(state: EditorState): Marks[] {
  const { from, to, empty } = state.selection;
  if (empty) return [toRunMarks(marksForTyping(state))];
  return state.doc.content.cut(from, to).content.map(({ marks }) => toRunMarks(marks));
}

/** The selection, widened to take in all the characters of each reading that it touches. */
export function withWholeReadings({ doc, selection }: EditorState): Span {
  const { from, to, empty, $from } = selection;
  const touched: (Node | null)[] = empty
    ? [[$from.nodeBefore, $from.nodeAfter].find((node) => node && readingOf(node)) ?? null]
    : [...doc.content.cut(from, to).content];
  const readings = touched.flatMap((node) => (node && readingOf(node)) ?? []);
  let span: Span = [from, to];
  doc.forEach((node, at) => {
    if (readings.some((reading) => reading.isInSet(node.marks)))
      span = [Math.min(span[0], at), Math.max(span[1], at + node.nodeSize)];
  });
  return span;
}

export function selecting([from, to]: Span): Edit {
  return ({ tr, doc }) => {
    const within = (at: number): number => Math.min(at, doc.content.size);
    return tr.setSelection(TextSelection.create(doc, within(from), within(to)));
  };
}

export function restyling(change: (marks: Marks) => Marks): Edit {
  const changed = (marks: readonly Mark[]): readonly Mark[] =>
    Mark.setFrom([
      ...toNodeMarks(change(toRunMarks(marks))),
      ...[readingOf({ marks }) ?? []].flat(),
    ]);
  return (state) => {
    const { tr, doc, selection } = state;
    const { from, to, anchor, head } = selection;
    if (selection.empty) return tr.setStoredMarks(changed(marksForTyping(state)));
    const nodes = doc.content.cut(from, to).content.map((node) => node.mark(changed(node.marks)));
    tr.replaceWith(from, to, nodes);
    return tr.setSelection(TextSelection.create(tr.doc, anchor, head));
  };
}

/** Puts the runs in place of the span, with the caret behind them. */
export function replacing([from, to]: Span, runs: readonly Run[]): Edit {
  return ({ tr, doc }) => {
    const fragment = toFragment(runs);
    tr.replaceWith(from, to, fragment);
    // Text joins the word that it lands in. All else cuts the word, and its reading fits neither half.
    const reading = readingAround(doc, [from, to]);
    const isText = fragment.content.every((node) => node.isText && !readingOf(node));
    if (reading && isText) tr.addMark(from, from + fragment.size, reading);
    else if (reading) tr.removeMark(0, tr.doc.content.size, reading);
    return tr.setSelection(TextSelection.create(tr.doc, from + fragment.size));
  };
}

/** As if typed: plain text and bare formulas take the marks of what is around them. */
export function inserting(runs: readonly Run[]): Edit {
  return (state) => {
    const { from, to } = state.selection;
    const isBare = runs.every((run) => run.kind !== 'ruby' && toNodeMarks(run.marks).length === 0);
    if (!isBare) return replacing([from, to], runs)(state);
    const [only, ...others] = runs;
    if (only?.kind === 'text' && others.length === 0 && !only.text.includes('\n')) {
      const tr = state.tr.insertText(only.text);
      return tr.setSelection(TextSelection.create(tr.doc, from + only.text.length));
    }
    const around = toRunMarks(marksForTyping(state));
    return replacing(
      [from, to],
      withMarks(runs, () => around),
    )(state);
  };
}

/** Rewrites the selection, or the whole cell where there is only a caret. */
export function rewriting(rewrite: (runs: Run[]) => Run[]): Edit {
  return (state) => {
    const span: Span = state.selection.empty
      ? [0, state.doc.content.size]
      : withWholeReadings(state);
    return replacing(span, rewrite(runsIn(state, span)))(state);
  };
}
