import MarkdownIt, { type StateBlock, type Token } from 'markdown-it';
import { BOTH_SIDES } from '../lines';
import { countWords, matching } from '../measures';
import { isOwnHeaderLine } from '../own-words';
import { tooMuchText } from '../limits';

const MAX_CHARACTERS = 5_000_000;
/** The parser holds several objects for each line, cell and sign. A full deck has half as many. */
const MAX_PARTS = 300_000;
const SAMPLE_CHARACTERS = 20_000;
const LONGEST_GAP = 4;

const TABLE_RULE = /^(?=.*\|)(?=.*-)[ |:-]+$/;
/** `x**2` is a power, and `__init__` is a word, unless it starts an item. */
const EMPHASIS = /(?<![A-Za-z\d)])\*\*[^*\s][^*]{0,200}\*\*|^[-*] __\p{L}[^_]{0,200}__/u;
const OUTLINE = /^(?:#{1,6}|[-*]) \S|^\*{3}$/;
/** Italic, code, a link, a reading or a named character. */
const INLINE =
  /(?<![\p{L}\d*])\*\p{L}[^*]{0,200}\*|`[^`]+`|^ *```|\]\([^()]+\)|<\/rt>|\p{L}&\w{2,8};/u;
/** Tabs and quoted cells are another program's columns, whatever the cells hold. */
const DELIMITED = /[^\s\u200b](?<!^\s*(?:\d+\.|[-*])) *\t+ *\S|\S[,;]"\S|\S"[,;]\S/;
const FOLDED_ANSWER = /^ {0,9}<details>\s{0,9}<summary>/im;
/** As in a table of contents. */
const LINK_ALONE = /^\s{0,12}(?:[-*+]|\d+\.) \[[^\]]{1,200}\]\([^()]{1,500}\)\s*$/;
const ALL_EMPHASIS = /^(\*\*?|__?)[^*_]{1,200}\1:?\s*$/;
const BULLET = /^\s*[-*+] /;
const FENCE = /^ {0,3}(?:```|~~~)[\w-]* *$/;
/**
 * Code, which stays as it is; then what Markdown would eat though it is maths or a word: TeX, a star
 * between factors, and angle brackets that are no formatting.
 */
const LITERAL =
  /(`[^`\n]+`)|\$[^$|\n]{1,500}\$|\\[([][^|\n]{1,500}?\\[)\]]|(?<=[\p{L}\d)])\*(?=[\p{L}\d(])|(?<=\d)\*\*(?=\d)|(?<!\\)<(?!!--|\/?(?:br|su[bp]|[biu]|em|strong|span|font|ruby|r[btp]|img|a|p|div|center|details|summary|table|t[rdh]|thead|tbody|[uo]l|li|h[1-6])(?:\s*\/?>|\s+[\w-]+=))/giu;

/** A backslash would stay in HTML and in fenced code, so each sign has a character that no text may hold. */
const SIGNS = '\\*_<[]~&';
const FIRST_STAND_IN = 0xfdd0;
const STAND_IN = /[\ufdd0-\ufdd7]/g;

const hide = (text: string): string =>
  text.replace(/[\\*_<[\]~&]/g, (sign) =>
    String.fromCharCode(FIRST_STAND_IN + SIGNS.indexOf(sign)),
  );
const reveal = (html: string): string =>
  html.replace(STAND_IN, (one) => `&#${SIGNS.charCodeAt(one.charCodeAt(0) - FIRST_STAND_IN)};`);

/** A list is never code, so indenting it changes nothing, and `[a]: b` is a card. */
const parser = new MarkdownIt({ html: true, breaks: true }).disable([
  'code',
  'reference',
  'lheading',
]);

/** Markdown would join such a line to the bullet above it, but it is the next front or heading. */
function endsAnItem({ src, bMarks, eMarks, blkIndent }: StateBlock, at: number): boolean {
  const [above = '', line = '', below = ''] = [at - 1, at, at + 1].map((index) =>
    src.slice(bMarks[index], eMarks[index]),
  );
  // And a number other than 1 would start no list below a line of text.
  if (/^\d{1,4}[.)]\s/.test(line) && !/\p{Ll},?$/u.test(above.slice(60))) return true;
  const isShort = countWords(line) < 5 && !/[.,;]\W*$/.test(line) && !above.endsWith('>');
  return (
    blkIndent > 0 &&
    /^\S/.test(line) &&
    (ALL_EMPHASIS.test(line) ||
      (blkIndent > 3 && BULLET.test(above)) ||
      (isShort && BULLET.test(below)))
  );
}

parser.block.ruler.before(
  'paragraph',
  'ends_item',
  (state, at, _, isAsking) => isAsking && endsAnItem(state, at),
  { alt: ['paragraph'] },
);

function isDelimited(lines: string[]): boolean {
  return (
    matching(lines.slice(0, 3), DELIMITED) > 0 ||
    matching(lines, DELIMITED) > 0.1 ||
    isOwnHeaderLine(lines[0])
  );
}

/** A star or a backtick may be part of a word, so one is markup only beside headings, bullets or fences. */
function hasMarkup(lines: string[]): boolean {
  const bold = lines.filter((line) => EMPHASIS.test(line)).length;
  const inline = matching(lines, INLINE);
  const isOutlined =
    matching(lines, OUTLINE) > 0 || lines.filter((line) => FENCE.test(line)).length > 2;
  return (
    (isOutlined && bold + inline > 0) ||
    bold > Math.min(0.3 * lines.length, 2 + 0.03 * lines.length) ||
    (inline > 0.2 && lines.length > 4 && matching(lines, /^[^ ]*[,;]\S/) < 0.3)
  );
}

/** It has a table, answers that fold away, or other markup, and is no program's columns. */
export function isMarkdown(text: string): boolean {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const lines = sample.split('\n').filter((line) => line.trim() !== '');
  const startsTable = (line: string, index: number): boolean =>
    line.includes('|') && TABLE_RULE.test(lines[index + 1] ?? '');
  return (
    !isDelimited(lines) &&
    (lines.some(startsTable) || FOLDED_ANSWER.test(sample) || hasMarkup(lines))
  );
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

/** A chatbot puts its whole list between fences. A short block is an answer's code, and stays as it is. */
function unfenceLists(lines: string[]): void {
  const fences = lines.flatMap((line, at) => (FENCE.test(line) ? at : []));
  for (let pair = 0; pair < fences.length; pair += 2) {
    const [open = 0, close = lines.length] = [fences[pair], fences[pair + 1]];
    const inside = lines.slice(open + 1, close);
    if (inside.length > lines.length / 3 || inside.some((line) => TABLE_RULE.test(line)))
      lines.fill('', open, open + 1).fill('', close, close + 1);
  }
}

/** Empty lines set cards apart, so each becomes an empty paragraph. */
function withEmptyLines(tokens: Token[]): Token[] {
  let end = 0;
  return tokens.flatMap((token) => {
    if (!token.map) return token;
    const gap = token.map[0] - end;
    end = Math.max(end, token.map[token.nesting === 1 && token.type !== 'table_open' ? 0 : 1]);
    if (gap <= 0) return token;
    const [empty = token] = parser.parse('<p><br></p>'.repeat(Math.min(gap, LONGEST_GAP)), {});
    return [empty, token];
  });
}

export function htmlOfMarkdown(text: string): string {
  const isTooMuch =
    text.length > MAX_CHARACTERS || text.split(/[\n|*_`~[<>\\&]/, MAX_PARTS).length === MAX_PARTS;
  if (isTooMuch) throw tooMuchText();
  const lines = text
    .replace(STAND_IN, '')
    .replace(LITERAL, (found, code?: string) => code ?? hide(found))
    .split('\n')
    .map((line) => (LINK_ALONE.test(line) && !BOTH_SIDES.test(line) ? '' : line));
  unfenceLists(lines);
  fitTables(lines);
  const tokens = parser.parse(lines.join('\n'), {});
  return reveal(parser.renderer.render(withEmptyLines(tokens), parser.options, {}));
}
