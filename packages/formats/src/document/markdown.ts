import MarkdownIt from 'markdown-it';
import { isOwnCsvHeader } from '../own-words';
import { tooMuchText } from '../limits';

const MAX_CHARACTERS = 5_000_000;
/** The parser holds several objects for each line, cell and sign. A full deck has half as many. */
const MAX_PARTS = 300_000;
const SAMPLE_CHARACTERS = 20_000;

const TABLE_RULE = /^(?=.*\|)(?=.*-)[ |:-]+$/;
const EMPHASIS = /\*\*[^*\s][^*]{0,200}\*\*/;
/** Tabs and quoted cells are another program's columns, whatever the cells hold. */
const DELIMITED = /[^\s\u200b] *\t+ *\S|\S[,;]"\S|\S"[,;]\S/;
const FOLDED_ANSWER = /^ {0,9}<details>\s{0,9}<summary>/im;
const FENCE = /^ {0,3}(?:```|~~~)[\w-]* *$/;
/**
 * Code, which stays as it is; then what Markdown would eat though it is maths or a word: TeX, a star
 * between factors, and angle brackets that are no formatting.
 */
const LITERAL =
  /(`[^`\n]+`)|\$[^$|\n]{1,500}\$|\\[([][^|\n]{1,500}?\\[)\]]|(?<=[\p{L}\d)])\*(?=[\p{L}\d(])|(?<=\d)\*\*(?=\d)|(?<!\\)<(?!!--|\/?(?:br|su[bp]|[biu]|em|strong|span|font|ruby|r[btp]|img|a|p|div|center|details|summary|table|t[rdh]|thead|tbody|[uo]l|li|h[1-6])(?:\s*\/?>|\s+[\w-]+=))/giu;

/** A list is never code, so indenting it changes nothing, and `[a]: b` is a card. */
const parser = new MarkdownIt({ html: true, breaks: true }).disable([
  'code',
  'reference',
  'lheading',
]);

/** It has a table, answers that fold away, or bold words on many of its lines. */
export function isMarkdown(text: string): boolean {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const lines = sample.split('\n').filter((line) => line.trim() !== '');
  if (DELIMITED.test(sample) || isOwnCsvHeader(lines[0]?.split(/[,;]/) ?? [])) return false;
  const bold = lines.filter((line) => EMPHASIS.test(line) && !/\d\*\*\d/.test(line));
  const startsTable = (line: string, index: number): boolean =>
    line.includes('|') && TABLE_RULE.test(lines[index + 1] ?? '');
  return bold.length > 0.3 * lines.length || lines.some(startsTable) || FOLDED_ANSWER.test(sample);
}

const cellsOf = (line: string): string[] =>
  line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/);

/** The parser drops the cells that a row has beyond the header's, and takes prose below a table for a row. */
function fitTables(lines: string[]): void {
  let cells = 0;
  for (let rule = 1; rule < lines.length; rule++) {
    if (!TABLE_RULE.test(lines[rule] ?? '') || !lines[rule - 1]?.includes('|')) continue;
    const header = cellsOf(lines[rule - 1] ?? '');
    let [end, width] = [rule + 1, header.length];
    for (; lines[end]?.includes('|') && !TABLE_RULE.test(lines[end + 1] ?? ''); end++)
      width = Math.max(width, cellsOf(lines[end] ?? '').length);
    cells += width * (end - rule);
    if (cells > MAX_PARTS / 2) throw tooMuchText();
    lines[rule - 1] = `\n|${header.join('|')}|${' |'.repeat(width - header.length)}`;
    lines[rule] = `|${'-|'.repeat(width)}`;
    lines[end - 1] += '\n';
    rule = end;
  }
}

export function htmlOfMarkdown(text: string): string {
  const isTooMuch =
    text.length > MAX_CHARACTERS || text.split(/[\n|*_`~[<>\\&]/, MAX_PARTS).length === MAX_PARTS;
  if (isTooMuch) throw tooMuchText();
  const lines = text
    .replace(LITERAL, (found, code?: string) => code ?? found.replace(/[\\*_<[\]~&]/g, '\\$&'))
    .split('\n')
    .filter((line) => !FENCE.test(line));
  fitTables(lines);
  return parser.render(lines.join('\n'));
}
