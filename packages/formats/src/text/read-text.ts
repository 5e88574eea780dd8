import { Refusal } from '@deckwright/deck';
import { say } from '../messages';
import { joinAnswerKey } from '../quiz/answer-key';
import type { Choices } from '../reading';
import { addRow, type DividedDoubt, type Row, type Table } from '../table';
import { collectRows, linesIn, SIDES_ON_LINES, type Undivided } from './divide';
import { guessSeparators, separatorsOf } from './guess-separators';
import { divideOneLine, type Separators } from './one-line';
import { readInParts } from './parts';
import { SAMPLE_CHARACTERS } from './trials';

const EXCEL_SEPARATOR_LINE = /^"?sep=(.)"?[ \t,;]*\n/i;
const LONGEST_WORKSHEET = 300_000;
const MOST_WORKSHEET_LINES = 4000;
const OPENING_FENCE = /^```\w* *(?=\n)/;

/** Reads delimited text or a typed list, with LF line ends. */
export function readText(
  source: string,
  choices: Choices,
  isPasted: boolean,
): Separators & { table: Table } {
  const [separatorLine = '', declared] = EXCEL_SEPARATOR_LINE.exec(source) ?? [];
  const text = unfenced(source.slice(separatorLine.length));
  const choosesAFarColumn = Math.max(choices.frontColumn ?? 0, choices.backColumn ?? 0) > 1;
  const list = { text, isPasted, mayTidy: !choosesAFarColumn };
  const columnSeparator = choices.columnSeparator ?? declared;
  const keyed =
    text.length < LONGEST_WORKSHEET && (choices.rowSeparator ?? '\n\n') === '\n\n'
      ? withAnswerKey([...linesIn(list)], columnSeparator)
      : undefined;
  if (keyed) return { ...SIDES_ON_LINES, table: { rows: keyed } };
  const { doubt, ...found } = findSeparators(list, { ...choices, columnSeparator });
  const separators = separatorsOf(found);
  const table = { rows: collectRows(list, separators), doubt };
  const isGuessed = columnSeparator === undefined;
  return { ...separators, table: isGuessed ? readInParts(list, separators, table) : table };
}

/** It is one of the ways in which a back stands below its front. */
export function withAnswerKey(lines: Row[], columnSeparator = '\n'): Row[] | undefined {
  const joined =
    columnSeparator === '\n' && lines.length < MOST_WORKSHEET_LINES && joinAnswerKey(lines);
  if (!joined) return undefined;
  const rows: Row[] = [];
  for (const row of joined) addRow(rows, row);
  return rows;
}

/** A chatbot puts its list between two lines of backticks. */
function unfenced(text: string): string {
  const [fence] = OPENING_FENCE.exec(text) ?? [];
  if (fence === undefined) return text;
  const end = text.lastIndexOf('\n```');
  const isClosed = end > 0 && text.slice(end).trim() === '```';
  return text.slice(fence.length, isClosed ? end : undefined);
}

function findSeparators(
  list: Undivided & { text: string },
  choices: Choices,
): Separators & { doubt?: DividedDoubt } {
  const { columnSeparator } = choices;
  const rowSeparator = choices.rowSeparator?.replace(/\r\n?/g, '\n');
  if (rowSeparator === '') throw new Refusal('BAD_USER_INPUT', say.emptySeparator());
  if (rowSeparator !== undefined && rowSeparator === columnSeparator) {
    throw new Refusal('BAD_USER_INPUT', say.sameSeparators());
  }
  if (rowSeparator !== undefined && columnSeparator !== undefined) {
    return { columnSeparator, rowSeparator };
  }
  const start = list.text.slice(0, SAMPLE_CHARACTERS).trim();
  // The empty rows of a spreadsheet.
  if (!/[^\s,;]/.test(start)) {
    return {
      columnSeparator: columnSeparator ?? (start.includes(';') ? ';' : ','),
      rowSeparator: rowSeparator ?? '\n',
    };
  }
  const isOneLine = rowSeparator === undefined && !start.includes('\n');
  const oneLine = isOneLine ? divideOneLine(start, list.text.length <= SAMPLE_CHARACTERS) : null;
  const wantsColumns = choices.backColumn != null || Boolean(choices.frontColumn);
  const guessed =
    oneLine && (oneLine.columnSeparator !== '' || !wantsColumns)
      ? oneLine
      : guessSeparators(list, rowSeparator);
  if (columnSeparator === undefined) return guessed;
  const usual = columnSeparator === '\n' ? '\n\n' : '\n';
  const fits = guessed.columnSeparator === columnSeparator;
  return { columnSeparator, rowSeparator: fits ? guessed.rowSeparator : usual };
}
