import { joinBlocks, readForeignHtml, wordsOf } from '@deckwright/deck';
import type { Readings } from './field-markup';

export interface Template {
  question: string;
  answer: string;
}

/** A field where a template shows it. */
export interface Placement {
  field: number;
  filters: string[];
  readings?: Readings;
  /** The fields that must be filled, or empty, for it to show. */
  conditions: { field: number; isFilled: boolean }[];
}

const TAG = /\{\{([^{}]+)\}\}/g;
const READINGS: Readings[] = ['furigana', 'kanji', 'kana'];
/** No real template has more. Each costs time for every note. */
const MOST_PLACEMENTS = 100;
const MOST_CONDITIONS = 10;

/** What the markup round a field makes of it, written as one more filter. */
function withMarkupAsFilters(format: string): string {
  return format
    .replace(/(class=["']?hint["']?>\s*\{\{)(?![#^/])/g, '$1hint:')
    .replace(/(?:\\[([]|\[\$\$?\])\s*\{\{([^{}]+)\}\}\s*(?:\\[)\]]|\[\/\$\$?\])/g, '{{tex:$1}}')
    .replace(/<img\b[^<>]{0,200}src=["']?\{\{([^{}]+)\}\}[^<>]{0,200}>/g, '{{img:$1}}')
    .replace(/<\/?(?:ruby|r[bt])>/g, ' ');
}

function placementsIn(text: string, fields: Map<string, number>): Placement[] {
  const placements: Placement[] = [];
  const open: Placement['conditions'] = [];
  for (const [, written = ''] of text.matchAll(TAG)) {
    const tag = written.trim();
    const [name = '', ...filters] = tag
      .replace(/^[#^/]/, '')
      .split(':')
      .map((part) => part.trim())
      .reverse();
    const field = fields.get(name) ?? -1;
    if (/^[#^]/.test(tag)) open.push({ field, isFilled: tag.startsWith('#') });
    else if (tag.startsWith('/')) open.pop();
    else if (field >= 0 && !filters.some((filter) => filter.startsWith('tts'))) {
      const readings = READINGS.find((filter) => filters.includes(filter));
      const conditions = open.slice(0, MOST_CONDITIONS).filter((one) => one.field >= 0);
      if (placements.push({ field, filters, readings, conditions }) === MOST_PLACEMENTS) break;
    }
  }
  return placements;
}

/** The fields that one side shows, in order. Those in scripts and hidden parts count only if no other shows. */
export function readFormat(format: string, fieldNames: string[]): Placement[] {
  const fields = new Map(fieldNames.map((name, index) => [name, index]));
  const marked = withMarkupAsFilters(format);
  const seen = placementsIn(wordsOf(joinBlocks(readForeignHtml(marked)).runs).text, fields);
  return seen.length > 0 ? seen : placementsIn(marked, fields);
}
