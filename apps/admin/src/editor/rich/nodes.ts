// Between a face's runs and ProseMirror's nodes.
import { textRun, tidyRuns, type Marks, type Run } from '@deckwright/deck';
import { Fragment, Mark, type Node } from 'prosemirror-model';
import { schema } from './schema';

const { reading: readingMark, colour: colourMark, shifts: shiftsMark } = schema.marks;
const SWITCHES = ['bold', 'italic', 'underline'] as const;
let readingsMade = 0;

export function toNodeMarks(marks: Marks): readonly Mark[] {
  const { colour, shifts = [] } = marks;
  return Mark.setFrom([
    ...(colour ? [colourMark.create({ colour })] : []),
    ...(shifts.length > 0 ? [shiftsMark.create({ shifts })] : []),
    ...SWITCHES.filter((name) => marks[name]).map((name) => schema.marks[name].create()),
  ]);
}

export function toRunMarks(marks: readonly Mark[]): Marks {
  return Object.fromEntries(
    marks
      .filter(({ type }) => type !== readingMark)
      .map(({ type, attrs }) => [type.name, attrs[type.name] ?? true]),
  );
}

export function readingOf({ marks }: { marks: readonly Mark[] }): Mark | undefined {
  return readingMark.isInSet(marks);
}

function nodesOf(run: Run): Node[] {
  if (run.kind === 'ruby') {
    const mark = readingMark.create({ reading: run.reading, key: readingsMade++ });
    return run.base.flatMap(nodesOf).map((node) => node.mark(mark.addToSet(node.marks)));
  }
  const marks = toNodeMarks(run.marks);
  if (run.kind === 'formula') return [schema.nodes.formula.create({ tex: run.tex }, null, marks)];
  return (run.text.match(/\n|[^\n]+/g) ?? []).map((part) =>
    part === '\n' ? schema.nodes.lineBreak.create(null, null, marks) : schema.text(part, marks),
  );
}

export function toFragment(runs: readonly Run[]): Fragment {
  return Fragment.fromArray(runs.flatMap(nodesOf));
}

export function toRuns({ content }: Fragment): Run[] {
  const runs: Run[] = [];
  let open: Mark | undefined;
  for (const node of content) {
    const marks = toRunMarks(node.marks);
    const reading = node.isText ? readingOf(node) : undefined;
    const text = textRun(node.text ?? '\n', marks);
    const last = runs.at(-1);
    if (node.type === schema.nodes.formula)
      runs.push({ kind: 'formula', tex: node.attrs.tex as string, marks });
    else if (!reading) runs.push(text);
    else if (open?.eq(reading) && last?.kind === 'ruby') last.base.push(text);
    else runs.push({ kind: 'ruby', base: [text], reading: reading.attrs.reading as string });
    open = reading;
  }
  return tidyRuns(runs);
}
