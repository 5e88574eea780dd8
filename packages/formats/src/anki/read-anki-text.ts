import type { Choices } from '../reading';
import { addRow, type Row, type Table } from '../table';
import { guessColumnSeparator } from '../text/guess-separators';
import { splitRows } from '../text/split-rows';
import { readNote } from './read-note';

const SETTING =
  /^#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)\n?/;
const ANKI_MARKUP = /\[sound:|\{\{c\d+::|<br ?\/?>|<\/div>|<img src=/;
const SEPARATORS = new Map([
  ['tab', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['space', ' '],
  ['pipe', '|'],
  ['colon', ':'],
]);

/** Newer exports begin with their settings. Older files are known by their tabs and markup. */
export function isAnkiText(text: string, isPasted: boolean): boolean {
  return SETTING.test(text) || (!isPasted && /^.*\t/.test(text) && ANKI_MARKUP.test(text));
}

export function readAnkiText(
  text: string,
  choices: Choices,
): { table: Table; columnSeparator: string } {
  const settings = new Map<string, string>();
  let body = text;
  let number = 0;
  for (let line = SETTING.exec(body); line; line = SETTING.exec(body)) {
    settings.set(line[1] ?? '', line[2] ?? '');
    body = body.slice(line[0].length);
    number++;
  }
  const setting = (name: string): string | undefined => settings.get(name)?.trim().toLowerCase();

  const declared = SEPARATORS.get(setting('separator') ?? '') ?? settings.get('separator')?.[0];
  const separator =
    choices.columnSeparator || declared || guessColumnSeparator(body, false) || '\t';
  const format = {
    isHtml: settings.has('html') ? setting('html') === 'true' : ANKI_MARKUP.test(body),
    metadataColumns: [...settings.keys()]
      .filter((name) => name.endsWith(' column'))
      .map((name) => Number(setting(name)) - 1),
  };
  const rows: Row[] = [];
  for (const fields of splitRows(body, separator, 'ANY')) {
    addRow(rows, readNote(++number, fields, format));
  }
  const names = settings.get('columns')?.split(separator) ?? [];
  const columnNames = settings.size > 0 ? names.map((name) => name.trim()) : undefined;
  return {
    table: { rows, columnNames, metadataColumns: format.metadataColumns },
    columnSeparator: separator,
  };
}
