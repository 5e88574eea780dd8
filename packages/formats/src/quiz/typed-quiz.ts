// A typed question with options, of which a key or a mark tells the right one.
import { readLabel } from '../guessing/labels';
import { cutCell, joinCells, lineOf, outlineOf, withMarker } from '../lines';
import { isAllBold, isFilled, textOf, tidyCell, type Cell, type Row } from '../table';
import { bareOption, isMarkedRight, keysOf } from './marked-options';
import { findOptionLines, markOf, readOption, type Option } from './option-lines';

/** `Answer:`, `✅ Bonne réponse :`, `Ans.` or `The correct answer is`. */
const LEAD_IN =
  /^[^\p{L}\d]{0,9}((?:\p{L}+\s){0,4}?\p{L}+)(?:\s(?:is|ist|est|es)(?:\s?:|(?=\s))|\s?[:：.=→–-])\s*/u;
const LETTER_AND_TEXT = /^([a-h\d])\s\((.+)\)\.?$/i;

export interface Quiz {
  question: Row[];
  /** Each on a line, with nothing that gives the answer away. */
  options: Cell[];
  answer: Cell;
  /** The lines that are on neither side, such as an explanation. */
  details: Row[];
}

/** Whether it is only the letter of one of the options above. */
export function isBareKey(row: Row, above?: Row): boolean {
  return (
    /\p{L}/u.test(markOf(above) ?? '') &&
    !row.marker &&
    /^\p{L}/u.test(keysOf(lineOf(row)).join(''))
  );
}

/** What follows the words that name the answer. Before a lone letter, they may be in any language. */
export function answerIn(row: Row): Cell | undefined {
  const [lead, name = ''] = LEAD_IN.exec(outlineOf(row.cells[0]).slice(0, 80)) ?? [];
  if (lead === undefined) return undefined;
  const answer = tidyCell(cutCell(row.cells[0], lead.length));
  const label = readLabel(name);
  const isNamed = label
    ? label.role === 'back' && label.meaning.includes('answer')
    : name.length > 2 && /^[A-H]$/.test(textOf(answer));
  return isNamed ? answer : undefined;
}

/** The options that an answer such as `B`, `A, C` or `B) Mars` names, or else the answer as it is. */
export function speltOut(answer: Cell, options: Option[]): Cell {
  const written = textOf(answer);
  const withMark = (mark?: string): Option | undefined => options.find((one) => one.mark === mark);
  // `2` may be the second option, or the one that says `2`.
  const isSpelt = options.some(({ text }) => textOf(text) === written);
  if (isSpelt && !/^\p{L}$/u.test(written)) return answer;
  const named = keysOf(written).map(withMark);
  if (named.length > 0 && named.every((option) => option !== undefined))
    return joinCells(named.map(({ text }) => text));
  const [, letter, inBrackets] = LETTER_AND_TEXT.exec(written) ?? [];
  if (inBrackets && withMark(letter?.toLowerCase())) return inBrackets;
  const labelled = readOption(answer);
  return labelled && withMark(labelled.mark) ? labelled.text : answer;
}

/** The answer, and the lines that give it. */
function findKey(below: Row[], options: Option[], isLettered: boolean): [Cell, Row[]] | undefined {
  const [first] = below;
  const isBare =
    first &&
    !first.marker &&
    keysOf(lineOf(first)).some((key) => options.some(({ mark }) => mark === key));
  if (first && isBare && (isLettered || below.length === 1)) return [lineOf(first), [first]];
  // In a dialogue, `A:` only speaks again.
  const at = below.findIndex(
    (row) => answerIn(row) !== undefined && (options.length > 2 || !markOf(row)),
  );
  const [line, next] = at < 0 ? [] : below.slice(at);
  const answer = line && answerIn(line);
  if (!line || answer === undefined) return undefined;
  return isFilled(answer) ? [answer, [line]] : next && [tidyCell(withMarker(next)), [line, next]];
}

/** Among bullets, bold is only the main point. */
function markedAmong(options: Option[], isLettered: boolean): Option[] {
  const ticked = options.filter(({ tick, text }) => tick !== '' || isMarkedRight(textOf(text)));
  const right =
    ticked.length > 0 || !isLettered ? ticked : options.filter(({ text }) => isAllBold(text));
  return right.length < options.length ? right : [];
}

export function readQuiz(lines: Row[]): Quiz | undefined {
  const found = findOptionLines(lines);
  if (!found) return undefined;
  const { options, isLettered } = found;
  const [question, below] = [lines.slice(0, found.start), lines.slice(found.end)];
  // Below `Answer:`, they are its points.
  if (question.slice(1).some((row) => answerIn(row) !== undefined)) return undefined;
  // Numbered lines may be the steps of a sum.
  const areSteps =
    /\d/.test(options[0]?.mark ?? '') &&
    (options.length < 3 || question.some((row) => lineOf(row).includes('=')));
  if (areSteps) return undefined;
  const marked = markedAmong(options, isLettered);
  const bare = options.map((option) =>
    marked.length > 0 ? { ...option, text: bareOption(textOf(option.text)) } : option,
  );
  const [key, keyLines = []] = findKey(below, bare, isLettered) ?? [];
  if (key === undefined && marked.length === 0) return undefined;
  return {
    question,
    options: bare.map(({ label, text }) => joinCells([label, text], ' ')),
    answer:
      key === undefined
        ? joinCells(marked.map(({ text }) => bareOption(textOf(text))))
        : speltOut(key, bare),
    details: below.filter((row) => !keyLines.includes(row)),
  };
}
