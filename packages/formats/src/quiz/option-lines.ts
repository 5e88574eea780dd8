// The options below a typed question: a line each, or several in one.
import { LETTERS, NUMBERS } from '../guessing/series';
import { cutCell, joinCells, lineOf, outlineOf, withMarker } from '../lines';
import { tidyCell, type Cell, type Row } from '../table';

const CYRILLIC = 'абвгдеж';
/** `a)`, `B.`, `(c)`, `D:` or `E -`, perhaps after a bullet and a tick. */
const LABEL = String.raw`(?<label>\(?(?<mark>[a-hа-ж]|[1-8](?![.:]\d))(?:[.):]|\s[-–](?=\s)))\s*`;
const TICK = String.raw`(?<tick>[*+✓✔✅☑]\ufe0f?)`;
const AT_THE_START = new RegExp(String.raw`^\s*(?:[-•◦]\s)?(?:${TICK}\s?)?${LABEL}`, 'iu');
/** A tick with a space after it belongs to the option before. */
const FURTHER_ON = new RegExp(String.raw`(?<=\S)\s+${TICK}?${LABEL}`, 'giu');

export interface Option {
  /** Its letter or number, in lower case. */
  mark: string;
  /** The same, as it was written. */
  label: string;
  /** What stands before its label, such as a star. */
  tick: string;
  text: Cell;
}

interface OptionLines {
  options: Option[];
  /** The places of the first of their lines, and of the one after the last. */
  start: number;
  end: number;
}

const optionOf = ({ groups }: RegExpExecArray, text: Cell): Option => ({
  mark: groups?.mark?.toLowerCase() ?? '',
  label: groups?.label ?? '',
  tick: groups?.tick ?? '',
  text: tidyCell(text),
});

/** The label that this text starts with, and the rest of it. */
export function readOption(line: Cell): Option | undefined {
  const match = AT_THE_START.exec(outlineOf(line));
  return match ? optionOf(match, cutCell(line, match[0].length)) : undefined;
}

export const markOf = (row?: Row): string | undefined => row && readOption(withMarker(row))?.mark;

/** Their letters start again below each question. */
export function countQuestions(marks: (string | undefined)[]): number {
  return marks.filter((mark, at) => mark === 'a' && marks[at + 1] === 'b').length;
}

/** An option, and those with the next marks that share its line. */
function splitLine(first: Option, marks: string): Option[] {
  const found: RegExpExecArray[] = [];
  for (const match of outlineOf(first.text).matchAll(FURTHER_ON)) {
    const isAlike = match.groups?.label?.at(-1) === first.label.at(-1);
    if (isAlike && match.groups?.mark?.toLowerCase() === marks[found.length]) found.push(match);
  }
  const textUpTo = (from: number, at: number): Cell => cutCell(first.text, from, found[at]?.index);
  return [
    { ...first, text: textUpTo(0, 0) },
    ...found.map((match, at) => optionOf(match, textUpTo(match.index + match[0].length, at + 1))),
  ];
}

function labelledFrom(start: number, lines: Row[], series: string): OptionLines {
  const options: Option[] = [];
  let end = start;
  for (const row of lines.slice(start)) {
    const option = readOption(withMarker(row));
    const [last, below] = [options.at(-1), markOf(lines[end + 1])];
    if (option && option.mark === series[options.length]) {
      const marks = series.slice(options.length + 1);
      options.push(...(below === marks[0] ? [option] : splitLine(option, marks)));
    } else if (
      last &&
      !option &&
      (below === series[options.length] || /^\p{Ll}{2,} [^:]+$/u.test(lineOf(row)))
    ) {
      last.text = joinCells([last.text, row.cells[0] ?? ''], ' ');
    } else break;
    end++;
  }
  return { options, start, end };
}

function bulleted(lines: Row[]): OptionLines {
  const isBullet = (row?: Row): boolean => /^[^\p{L}\d]+$/u.test(row?.marker ?? '');
  const start = lines.findIndex((row, at) => at > 0 && isBullet(row));
  const after = lines.findIndex((row, at) => at > start && !isBullet(row));
  const end = start < 0 ? start : after < 0 ? lines.length : after;
  const options = lines
    .slice(Math.max(start, 0), Math.max(end, 0))
    .map(({ marker = '', cells }, at) => {
      const mark = LETTERS[at] ?? '';
      return {
        mark,
        label: `${mark})`,
        tick: /[✓✔✅]/u.test(marker) ? marker : '',
        text: tidyCell(cells[0]),
      };
    });
  return { options, start, end };
}

/** The first run of lines, below the first, whose letters or numbers count up. Or else the bullets. */
export function findOptionLines(lines: Row[]): (OptionLines & { isLettered: boolean }) | undefined {
  const marks = lines.map(markOf);
  for (const series of [LETTERS, CYRILLIC, NUMBERS]) {
    const start = marks.findIndex((mark, at) => at > 0 && mark === series[0]);
    const found = start > 0 ? labelledFrom(start, lines, series) : undefined;
    if (found && found.options.length > 1) return { ...found, isLettered: series !== NUMBERS };
  }
  const found = bulleted(lines);
  const fits = found.options.length > 1 && found.options.every(({ mark }) => mark);
  return fits ? { ...found, isLettered: false } : undefined;
}
