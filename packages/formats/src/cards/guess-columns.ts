import type { Choices, ColumnRoles } from '../reading';
import { share, textOf, type Row } from '../table';
import { readLabel, type Role } from './labels';

const SAMPLE_ROWS = 200;

const HAN = /\p{Script=Han}/u;
const KANA = /^[\p{Script=Hiragana}\p{Script=Katakana}\p{P}\p{S}\sー]+$/u;
const TONE_MARK = /[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]/i;
const TONE_NUMBER = /[a-zü:][1-5]/i;
const ARTICLE = /^(der|die|das|le|la|les|l['’]|un|une|el|los|las|il|lo|het|de|en|ett|[mfn]\.?)$/i;

interface Candidate {
  index: number;
  role: Role | undefined;
  /** Its filled cells, each with its row. */
  cells: { text: string; row: Row }[];
}

/** Gives each part of the card a column: by the teacher's choice, else by name, else by content. */
export function guessColumns(
  rows: Row[],
  columns: { index: number; name: string }[],
  choices: Choices,
): ColumnRoles {
  const { frontColumn, backColumn, frontHintColumn, backHintColumn } = choices;
  const taken = new Set([frontColumn, backColumn, frontHintColumn, backHintColumn]);
  const all = columns.map(({ index, name }) => describe(index, name, rows.slice(0, SAMPLE_ROWS)));
  const candidates = all.length > 2 ? all.filter((column) => !isNumbering(column)) : all;

  function pick(chosen: number | null | undefined, ...tests: Test[]): number | null {
    if (chosen !== undefined) return chosen;
    const free = candidates.filter(({ index }) => !taken.has(index));
    const index = tests.map((test) => free.find(test)).find(Boolean)?.index ?? null;
    taken.add(index);
    return index;
  }

  const isContent: Test = (column) => isPlain(column) && !isArticles(column);
  // Two columns are the two sides, in their order unless a name says otherwise.
  const likelyFront = candidates.length > 2 ? [isContent, isPlain] : [];
  const front = pick(frontColumn, named('front'), ...likelyFront, isNoBack, anything);
  const isReading: Test = (column) => named('reading')(column) || readsOut(column, front);
  const back = pick(
    backColumn,
    named('back'),
    (column) => isContent(column) && !isReading(column) && !respells(column, front),
    (column) => column.role !== 'hint' && column.role !== 'backHint',
  );
  // Someone who names the sides has looked at the columns, and gets no reading unasked.
  const readings = frontColumn === undefined && backColumn === undefined ? [isReading] : [];
  return {
    frontColumn: front,
    backColumn: back,
    frontHintColumn: pick(frontHintColumn, named('hint'), ...readings),
    backHintColumn: pick(backHintColumn, named('backHint')),
  };
}

type Test = (column: Candidate) => boolean;

const anything: Test = () => true;
const isNoBack: Test = ({ role }) => role !== 'back';
const isPlain: Test = ({ role }) => role === undefined || role === 'language';
const isArticles: Test = ({ cells }) => share(cells, ({ text }) => ARTICLE.test(text)) > 0.9;

function named(role: Role): Test {
  return (column) => column.role === role;
}

function describe(index: number, name: string, rows: Row[]): Candidate {
  const cells = rows.map((row) => ({ text: textOf(row.cells[index]), row }));
  return { index, role: readLabel(name)?.role, cells: cells.filter(({ text }) => text !== '') };
}

function isNumbering({ role, cells }: Candidate): boolean {
  if (role !== undefined) return role === 'id';
  const first = parseInt(cells[0]?.text ?? '');
  const counts = cells.every(({ text }, index) => text.replace(/[.)]$/, '') === `${first + index}`);
  return cells.length > 1 && counts;
}

/** Whether the column holds the front's article, or the kana or pinyin for its characters. */
function readsOut(column: Candidate, front: number | null): boolean {
  const underHan = column.cells.filter(({ row }) => HAN.test(textOf(row.cells[front ?? -1])));
  const isReading = (text: string): boolean => KANA.test(text) || TONE_MARK.test(text);
  return isArticles(column) || share(underHan, ({ text }) => isReading(text)) > 0.7;
}

/** Whether the column is the front again: in traditional characters, numbered pinyin or with stress marks. */
function respells({ cells }: Candidate, front: number | null): boolean {
  const bare = (text: string): string => text.normalize('NFD').replace(/[\p{M}']/gu, '');
  const isRespelling = ({ text, row }: Candidate['cells'][number]): boolean => {
    const word = textOf(row.cells[front ?? -1]);
    const isChinese = HAN.test(word) && (HAN.test(text) || TONE_NUMBER.test(text));
    return isChinese || bare(text) === bare(word);
  };
  return share(cells, isRespelling) > 0.7;
}
