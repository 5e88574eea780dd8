// A question with its options on the lines below it.
import { bareOption, isMarkedRight, keysOf } from './marked-options';
import { letteredOptions } from './options-in-a-cell';
import { MARKS } from '../guessing/series';
import { isAllBold, textOf, type Cell, type Row } from '../table';
import { cutCell, joinCells, lineOf, outlineOf, withMarker } from '../lines';

const OPTION = /^\s*[*✓✔✅]? ?\(?([a-h])[.)]\s*/iu;
const TICK_BOX = /^\s*\[[ x]\] /i;

export const letterOf = (row?: Row): string | undefined =>
  row &&
  (OPTION.exec(row.marker ?? '') ?? OPTION.exec(outlineOf(row.cells[0])))?.[1]?.toLowerCase();

/** Whether the line has the first of several options, or all of them. */
export function startsOptions(row: Row, next?: Row): boolean {
  return (
    letterOf(row) === 'a' &&
    (letterOf(next) !== undefined || letteredOptions(textOf(withMarker(row))).length > 1)
  );
}

/** Whether it is only the letter of one of the options above. */
export function isBareKey(row: Row, above?: Row): boolean {
  return (
    letterOf(above) !== undefined && !row.marker && /^[a-h]/i.test(keysOf(lineOf(row)).join(''))
  );
}

/** The lettered lines among these, or else the items. */
function splitAtOptions(lines: Row[]): { question: Row[]; options: Cell[] } {
  const lettered = lines.findIndex((row, at) => at > 0 && letterOf(row) === 'a');
  const start = lettered > 0 ? lettered : lines.findIndex((row, at) => at > 0 && row.marker);
  // Without their `a`, the others would each move up a letter.
  if (start < 0 || (lettered < 0 && letterOf(lines[start])))
    return { question: lines, options: [] };
  const below = lines.slice(start);
  const cells = below.map(({ cells: [cell] }) => cell ?? '');
  // Several may share a line, and one may take two.
  const byLetter = lettered > 0 ? letteredOptions(textOf(joinCells(below.map(withMarker)))) : cells;
  const options = byLetter.length === cells.length ? cells : byLetter;
  return { question: lines.slice(0, start), options: options.length > 1 ? options : [] };
}

export function withoutLetter(option: Cell): Cell {
  return cutCell(option, OPTION.exec(outlineOf(option))?.[0].length ?? 0);
}

/** The options that an answer such as `B` names, or else the answer as it is. */
export function speltOut(answer: Cell, question: Row[]): Cell {
  const { options } = splitAtOptions(question);
  const named = keysOf(textOf(answer).trim()).map((key) => options[MARKS[0]?.indexOf(key) ?? -1]);
  if (named.length === 0) return options.length > 0 ? withoutLetter(answer) : answer;
  return named.every((option) => option !== undefined)
    ? joinCells(named.map(withoutLetter))
    : answer;
}

/** The sides of a question whose right option is ticked or bold. Its front must not show which. */
export function sidesByMark(lines: Row[]): [front: Cell, back: Cell] | undefined {
  const { question, options } = splitAtOptions(lines);
  const isQuiz = lines.some((row) => letterOf(row) === 'b' || TICK_BOX.test(textOf(row.cells[0])));
  const texts = options.map((option) => textOf(option).trim());
  const ticked = texts.filter(isMarkedRight);
  const right = ticked.length > 0 ? ticked : texts.filter((_, at) => isAllBold(options[at]));
  if (!isQuiz || right.length === 0 || right.length === texts.length) return undefined;
  const lettered = texts.map((text, at) => `${MARKS[0]?.[at] ?? ''}) ${bareOption(text)}`);
  return [
    joinCells([...question.map(({ cells }) => cells[0] ?? ''), ...lettered]),
    right.map(bareOption).join('\n'),
  ];
}
