import { htmlOf } from '@deckwright/deck';
import { cellOfContent } from '../cell-of-runs';
import { matching } from '../measures';
import { columnNames as ownColumnNames } from '../own-words';
import type { Choices } from '../reading';
import { addRow, textOf, type Cell, type Row, type Table } from '../table';
import { guessColumnSeparator } from '../text/guess-separators';
import { splitRows } from '../text/split-rows';
import { readCloze } from './cloze';
import { isImageOcclusion, openCloze, readField } from './read-note';
import { sectionsOf } from './subdecks';
import { splitHint } from './write-field';

const SETTING =
  /^#(separator|html|columns|tags|deck|notetype|if matches|match scope|(?:guid|notetype|deck|tags) column):(.*)\n?/;
/** Among the settings. With a tab, it is more likely a card that a teacher added. */
const COMMENT = /^#[^\t\n]*\n/;
const ANKI_MARKUP = /\[sound:|\{\{c\d+::|<br ?\/?>|<\/div>|<img src=/;
const SEPARATORS = new Map([
  ['tab', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['space', ' '],
  ['pipe', '|'],
  ['colon', ':'],
]);

const SAMPLE_CHARACTERS = 100_000;
const SAMPLE_LINES = 50;

/** The brackets and colons of its markup would pass for a separator. Anki knows no typed ones. */
function guessSeparator(text: string): string {
  const start = text.slice(0, SAMPLE_CHARACTERS).replace(/<\/?\w{1,9}>|\{\{c\d+::|\}\}/g, '');
  return /^[\t,;|]$/.exec(guessColumnSeparator(start, false))?.[0] ?? '\t';
}

function isClozes(text: string): boolean {
  const lines = text.slice(0, SAMPLE_CHARACTERS).split('\n', SAMPLE_LINES).filter(Boolean);
  return matching(lines, /\{\{c\d+::/) > 0.6;
}

/** Newer exports begin with their settings. Other files are known by their markup. */
export function isAnkiText(text: string, isPasted: boolean): boolean {
  if (SETTING.test(text) || isClozes(text)) return true;
  return !isPasted && /^.*\t/.test(text) && ANKI_MARKUP.test(text);
}

function readSettings(text: string): {
  settings: Map<string, string>;
  body: string;
  lines: number;
} {
  const settings = new Map<string, string>();
  let body = text;
  for (let lines = 0; ; lines++) {
    const line = SETTING.exec(body) ?? (lines > 0 ? COMMENT.exec(body) : null);
    if (!line) return { settings, body, lines };
    // A spreadsheet pads these lines with its separator.
    if (line[1]) settings.set(line[1], line[2]?.replace(/(?<=[^,;\t])[,;\t]+$/, '') ?? '');
    body = body.slice(line[0].length);
  }
}

/** The cells of a note's own fields. A cloze, or a hint that we wrote, makes more of them. */
function readFields(written: string[], isHtml: boolean): { cells: Cell[]; hasHint: boolean } {
  let fields = isHtml ? written : written.map((text) => htmlOf({ text }));
  const cloze = fields.findIndex(readCloze);
  if (cloze >= 0) fields = openCloze(fields, cloze);
  const sides = fields.length === 2 ? fields.map(splitHint) : [];
  const hasHint = sides.some(([, hint]) => hint !== '');
  if (hasHint) fields = [...sides.map(([side]) => side), ...sides.map(([, hint]) => hint)];
  return { cells: fields.map((field) => cellOfContent(readField(field))), hasHint };
}

export function readAnkiText(
  text: string,
  choices: Choices,
): { table: Table; columnSeparator: string } {
  const { settings, body, lines } = readSettings(text);
  const setting = (name: string): string | undefined => settings.get(name)?.trim().toLowerCase();
  const declared = SEPARATORS.get(setting('separator') ?? '') ?? settings.get('separator')?.[0];
  const separator = choices.columnSeparator || declared || guessSeparator(body);
  const isHtml = settings.has('html') ? setting('html') === 'true' : ANKI_MARKUP.test(body);
  const metadataColumns = [...settings.keys()]
    .filter((name) => name.endsWith(' column'))
    .map((name) => Number(setting(name)) - 1);
  const isMetadata = (column: number): boolean => metadataColumns.includes(column);

  const rows: Row[] = [];
  let number = lines;
  let hasHints = false;
  let isPairs = lines > 0 && metadataColumns.length === 0 && !settings.has('columns');
  for (const written of splitRows(body, separator, 'ANY')) {
    number++;
    if (isImageOcclusion(written)) {
      addRow(rows, { number, cells: [], unprintable: 'IMAGE_OCCLUSION' });
      continue;
    }
    const own = readFields(
      written.filter((_, column) => !isMetadata(column)),
      isHtml,
    );
    const cells = written.map((cell, column) =>
      isMetadata(column) ? cell : (own.cells.shift() ?? ''),
    );
    addRow(rows, { number, cells: [...cells, ...own.cells] });
    hasHints ||= own.hasHint;
    isPairs &&= written.length <= 2;
  }

  const deckColumn = Number(setting('deck column')) - 1;
  const decks = sectionsOf(
    rows.map(({ cells }) => textOf(cells[deckColumn]) || (settings.get('deck') ?? '')),
  );
  const names = settings
    .get('columns')
    ?.split(separator)
    .map((name) => name.trim());
  const table: Table = {
    rows: rows.map((row, index) => ({ ...row, section: decks.sections[index] })),
    title: decks.title,
    columnNames: lines > 0 ? (names ?? []) : undefined,
    metadataColumns,
    keepsLook: true,
  };
  if (isPairs || (metadataColumns.length === 0 && isClozes(body)))
    table.roles = { frontColumn: 0, backColumn: 1 };
  if (isPairs && hasHints) {
    table.roles = { ...table.roles, frontHintColumn: 2, backHintColumn: 3 };
    table.columnNames = ownColumnNames(choices.language);
  }
  return { table, columnSeparator: separator };
}
