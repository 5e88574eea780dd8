// Numbered questions whose answers stand together further down, under the same numbers.
import { headingLevel, isBlankToFill } from '../guessing/headings';
import { readLabel } from '../guessing/labels';
import { BOTH_SIDES, cutCell, joinCells, lineOf, outlineOf, withMarker } from '../lines';
import { share } from '../measures';
import { isFilled, isWide, textOf, type Cell, type Row } from '../table';
import { keysOf } from './marked-options';
import { findOptionLines, readOption } from './option-lines';
import { speltOut } from './typed-quiz';

const NUMBER = /^\s*(?:[QA]|Question )?(\d{1,3})(?:[.):](?!\d)\s*|\s*$)/;
/** `1-b, 2-c` or `1B 2D`. */
const KEY_IN_A_LINE = /(\d{1,3}) ?[-–.):=]? ?([a-h])(?=\s*(?:$|[,;|]|\d))/giu;
const FEWEST_QUESTIONS = 3;

interface Entry {
  number: number;
  /** The first is without its number. */
  lines: Row[];
  /** What stands beside it in a table. */
  beside: Cell[];
}

function startOf(row: Row): Entry | undefined {
  const marked = withMarker(row);
  const [mark, number] = NUMBER.exec(outlineOf(marked)) ?? [];
  if (mark === undefined) return undefined;
  const [text, ...beside] = [cutCell(marked, mark.length), ...row.cells.slice(1)].filter(isFilled);
  // `Question 3` may stand above its text.
  if (text === undefined && !mark.includes('Q')) return undefined;
  return {
    number: Number(number),
    lines: text === undefined ? [] : [{ number: row.number, cells: [text] }],
    beside,
  };
}

function entriesIn(rows: Row[]): Entry[] {
  const entries: Entry[] = [];
  let open: Entry | undefined;
  for (const row of rows) {
    const entry = startOf(row);
    if (entry) entries.push((open = entry));
    else if (isWide(row) || headingLevel(row) !== undefined) open = undefined;
    else if (!isBlankToFill(lineOf(row))) open?.lines.push(row);
  }
  // Word's numbering comes as a new list after every paragraph between two items.
  return entries.every(({ number }) => number === 1)
    ? entries.map((entry, at) => ({ ...entry, number: at + 1 }))
    : entries;
}

function answersIn(rows: Row[]): Entry[] {
  const inLines = rows.map((row) =>
    [...textOf(withMarker(row)).matchAll(KEY_IN_A_LINE)].map(([, number, key = '']) => ({
      number: Number(number),
      lines: [{ number: row.number, cells: [key] }],
      beside: [],
    })),
  );
  return inLines.some(({ length }) => length >= FEWEST_QUESTIONS)
    ? inLines.flat()
    : entriesIn(rows);
}

/** `Answers`, `Answer key:`, or the second of two languages that each head a list. */
function findKey(rows: Row[]): number {
  const labels = rows.map((row) =>
    isWide(row) ? undefined : readLabel(lineOf(row).split(/[:：]/, 1)[0]?.replace(/^#+/, '') ?? ''),
  );
  const placesOf = (isNamed: (index: number) => unknown): number[] =>
    labels.flatMap((label, at) => (label?.isSure && isNamed(at) ? at : []));
  const keys = placesOf(
    (at) => labels[at]?.meaning.startsWith('answer') && lineOf(rows[at] as Row).length > 2,
  );
  const languages = placesOf((at) => labels[at]?.language);
  return (keys.length === 1 ? keys[0] : languages.length === 2 ? languages[1] : undefined) ?? -1;
}

/** In a matching exercise, the options stand beside the questions in another order. */
function backOf(answer: Entry, question: Entry, questions: Entry[]): Cell {
  const written = joinCells(answer.lines.map(withMarker));
  const own = findOptionLines(question.lines)?.options ?? [];
  if (own.length > 0 || keysOf(textOf(written)).length === 0) return speltOut(written, own);
  const beside = questions.flatMap((one) => one.beside.flatMap((cell) => readOption(cell) ?? []));
  return speltOut(written, beside);
}

/** A row for each question with its answer, and one for each line that is part of neither. */
export function joinAnswerKey(rows: Row[]): Row[] | undefined {
  const key = findKey(rows);
  const questions = entriesIn(rows.slice(0, Math.max(key, 0)));
  if (questions.length < FEWEST_QUESTIONS) return undefined;
  const answers = answersIn(rows.slice(key));
  const isACard = ({ lines: [line], beside }: Entry): boolean =>
    BOTH_SIDES.test(textOf(line?.cells[0])) || beside.length > 0;
  if (share(questions, isACard) > 0.5 && share(answers, isACard) > 0.5) return undefined;
  // Each section may count from 1 again.
  const answerTo = (question: Entry): Entry | undefined => {
    const isLike = ({ number }: Entry): boolean => number === question.number;
    const [alike, found] = [questions.filter(isLike), answers.filter(isLike)];
    return alike.length === found.length ? found[alike.indexOf(question)] : undefined;
  };
  if (share(questions, (question) => answerTo(question) !== undefined) < 0.8) return undefined;

  const cards = questions.map((question): Row => {
    const answer = answerTo(question);
    return {
      number: question.lines[0]?.number ?? 0,
      lastNumber: question.lines.at(-1)?.number,
      cells: [
        joinCells(question.lines.map(withMarker)),
        answer ? backOf(answer, question, questions) : '',
      ],
    };
  });
  const used = new Set(
    [...questions, ...questions.flatMap((question) => answerTo(question) ?? [])].flatMap(
      ({ lines }) => lines.map(({ number }) => number),
    ),
  );
  const others = rows
    .filter(({ number }) => !used.has(number))
    .map((row): Row => ({ ...row, kind: headingLevel(row) === undefined ? 'DETAIL' : 'HEADING' }));
  return [...cards, ...others].sort((a, b) => a.number - b.number);
}
