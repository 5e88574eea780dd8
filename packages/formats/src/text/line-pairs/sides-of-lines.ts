// Which of a card's lines are its front, which its back, and which neither.
import { asks, cutCell, joinCells, lineOf, outlineOf, withMarker } from '../../lines';
import { countWords } from '../../measures';
import { readOption } from '../../quiz/option-lines';
import { readQuiz, type Quiz } from '../../quiz/typed-quiz';
import { isFilled, tidyCell, type Cell, type Row } from '../../table';
import type { Field, FieldOf } from './fields';

/** A line with a name, and those with none below it. */
interface Part {
  field?: Field;
  lines: Row[];
}

/** The colon of `The causes are:` is part of the question. */
const LEADS_TO_ITS_BACK = /(?:\s-|[–—]|(?<=^\S{1,40}(?:\s\S{1,40})?\s?)[:：])\s*$/;

/** `A)` above `B)` names no answer. */
function startsAList(row: Row, next?: Row): boolean {
  const [label, nextLabel] = [row, next].map((line) => line && readOption(withMarker(line))?.label);
  return (
    label !== undefined &&
    nextLabel === label.replace('a', 'b').replace('A', 'B') &&
    nextLabel !== label
  );
}

function partsOf(lines: Row[], fieldOf: FieldOf): Part[] {
  const parts: Part[] = [];
  lines.forEach((row, at) => {
    const field = startsAList(row, lines[at + 1]) ? undefined : fieldOf(row);
    if (field || at === 0) parts.push({ field, lines: [row] });
    else parts.at(-1)?.lines.push(row);
  });
  return parts;
}

/** Its lines without its name. */
function valueOf({ field, lines }: Part): Row[] {
  return lines
    .map((row, at) =>
      at === 0 ? { ...row, cells: [cutCell(row.cells[0], field?.start ?? 0)] } : row,
    )
    .filter(({ cells }) => isFilled(tidyCell(cells[0])));
}

/** Numbers and letters stay where there are several, since the text may refer to them. */
function faceOf(lines: Row[]): Cell {
  const isCounted = (row: Row): boolean => /[\p{L}\d]/u.test(row.marker ?? '');
  const keepsMarkers = lines.filter(isCounted).length > 1;
  return joinCells(
    lines.map((row) => (keepsMarkers && isCounted(row) ? withMarker(row) : (row.cells[0] ?? ''))),
  );
}

interface Sides {
  cells: [Cell, Cell];
  /** The lines that are on neither. */
  details: Row[];
}

/** Where a part is named as the answer or the meaning. */
function sidesByName([first, ...others]: Part[]): Sides | undefined {
  const question = others.find(({ field }) => field?.role === 'front');
  const head = first?.field?.role === 'front' ? first : (question ?? first);
  const withRole = (role: string): Part | undefined =>
    others.find((part) => part.field?.role === role && part !== head);
  const answer = withRole('back') ?? withRole('side');
  if (!first || !head || !answer) return undefined;
  const lines = valueOf(head);
  const isHeadword =
    !head.field && lines.slice(0, 1).every((row) => countWords(lineOf(row)) < 4 && !asks(row));
  // Below a headword stand its sound and its word class.
  const front = isHeadword ? lines.slice(0, 1) : lines;
  const onCard = new Set(
    [...(front === lines ? head.lines : front), ...answer.lines].map(({ number }) => number),
  );
  return {
    cells: [faceOf(front), faceOf(valueOf(answer))],
    details: [first, ...others]
      .flatMap((part) => part.lines)
      .filter(({ number }) => !onCard.has(number)),
  };
}

/** One that was copied from a page may go on in a second line. */
function joinWrappedQuestion(lines: Row[]): Row[] {
  const [first, second, ...others] = lines;
  if (!first || !second || others.length === 0) return lines;
  const isWrapped =
    /[\p{L},]$/u.test(lineOf(first)) &&
    /^\p{Ll}/u.test(lineOf(second)) &&
    (asks(second) || (countWords(lineOf(first)) > 6 && /\.$/.test(lineOf(second))));
  if (!isWrapped) return lines;
  const question = joinCells([first.cells[0] ?? '', second.cells[0] ?? ''], ' ');
  return [{ ...first, cells: [question] }, ...others];
}

/** The first line is the front, and the rest the back, but for its examples and the like. */
function sidesByPlace([first, ...others]: Part[]): Sides | undefined {
  if (!first) return undefined;
  const [front, ...below] = joinWrappedQuestion(first.field?.role ? valueOf(first) : first.lines);
  if (!front) return undefined;
  const asides = others.filter(({ field }) => field?.role).flatMap(({ lines }) => lines);
  const rest = [...below, ...others.flatMap(({ lines }) => lines)];
  const back = rest.filter((row) => !asides.includes(row));
  if (rest.length === 0) return undefined;
  const word = cutCell(front.cells[0], 0, LEADS_TO_ITS_BACK.exec(outlineOf(front.cells[0]))?.index);
  return back.length > 0
    ? { cells: [word, faceOf(back)], details: asides }
    : { cells: [word, faceOf(rest)], details: [] };
}

function quizIn(lines: Row[], fieldOf: FieldOf): Quiz | undefined {
  return readQuiz(
    lines.flatMap((row, at) => {
      const field = fieldOf(row);
      return at > 0 && field?.namesOptions ? valueOf({ field, lines: [row] }) : row;
    }),
  );
}

function sidesOfQuiz({ question, options, answer, details }: Quiz, fieldOf: FieldOf): Sides {
  const parts = partsOf(question, fieldOf);
  const head = parts.find(({ field }) => field?.role === 'front') ?? parts[0];
  const others = parts.filter((part) => part !== head).flatMap(({ lines }) => lines);
  return {
    cells: [joinCells([faceOf(head ? valueOf(head) : []), ...options]), answer],
    details: [...others, ...details],
  };
}

export function hasNamedBack(lines: Row[], fieldOf: FieldOf): boolean {
  return (
    partsOf(lines, fieldOf).some(({ field }, at) => at > 0 && field?.role === 'back') ||
    quizIn(lines, fieldOf) !== undefined
  );
}

export function sidesOfLines(lines: Row[], fieldOf: FieldOf): Sides | undefined {
  const quiz = quizIn(lines, fieldOf);
  if (quiz) return sidesOfQuiz(quiz, fieldOf);
  const parts = partsOf(lines, fieldOf);
  return sidesByName(parts) ?? sidesByPlace(parts);
}
