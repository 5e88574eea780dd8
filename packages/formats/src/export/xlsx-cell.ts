import {
  runsOf,
  TEXT_COLOURS,
  textRun,
  withoutRuby,
  wordsOf,
  type FormulaRun,
  type Marks,
  type Run,
  type TextRun,
  type Words,
} from '@deckwright/deck';
import { FORMULA_FONT } from '../spreadsheet/own-workbook';

export const TEXT_FONT = 'Calibri';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Excel reads `_x0041_` as `A`, which is also how it writes what XML cannot hold. */
export function escapeXml(text: string): string {
  return text
    .replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? sign)
    .replace(
      /_(?=x[\da-f]{4}_)|[\0\ufffe\uffff]/gi,
      (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    );
}

const textElement = (text: string): string => `<t xml:space="preserve">${escapeXml(text)}</t>`;
const sourceOf = (run: TextRun | FormulaRun): string =>
  run.kind === 'text' ? run.text : `\\(${run.tex}\\)`;

function properties({ bold, italic, underline, colour, shifts }: Marks, font: string): string {
  return [
    `<rFont val="${font}"/>`,
    bold && '<b/>',
    italic && '<i/>',
    colour && `<color rgb="FF${TEXT_COLOURS[colour].slice(1).toUpperCase()}"/>`,
    '<sz val="11"/>',
    underline && '<u/>',
    shifts?.[0] && `<vertAlign val="${shifts[0] === 'raised' ? 'superscript' : 'subscript'}"/>`,
  ].join('');
}

const shiftsOf = (run: Run | undefined): string[] => [
  ...(withoutRuby(run ? [run] : [])[0]?.marks.shifts ?? []),
];

/** A cell raises or lowers text only once, so what lies deeper is spelt out: e<sup>x₁</sup>. */
function withSingleShifts(written: Run[]): Run[] {
  const isDeep = (run: Run): boolean =>
    withoutRuby([run]).some(({ marks }) => (marks.shifts?.length ?? 0) > 1);
  const runs = written.flatMap((run): Run[] => (isDeep(run) ? withoutRuby([run]) : [run]));
  const single: Run[] = [];
  for (let start = 0, end = 1; start < runs.length; start = end++) {
    const first = runs[start] as Run;
    if (first.kind === 'ruby' || !isDeep(first)) {
      single.push(first);
      continue;
    }
    const outer = shiftsOf(first).slice(0, 2).join();
    while (shiftsOf(runs[end]).slice(0, 2).join() === outer) end++;
    const inner = withoutRuby(runs.slice(start, end)).map((run) => ({
      ...run,
      marks: { shifts: run.marks.shifts?.slice(1) },
    }));
    single.push(
      textRun(wordsOf(inner).text, { ...first.marks, shifts: first.marks.shifts?.slice(0, 1) }),
    );
  }
  return single;
}

/** The content of a shared string: runs with their fonts, and then the readings over them. */
export function stringOf(words: Words): string {
  if (words.html === undefined) return textElement(words.text);
  let [pieces, readings, length] = ['', '', 0];
  for (const run of withSingleShifts(runsOf(words))) {
    const start = length;
    for (const part of withoutRuby([run])) {
      const font = part.kind === 'formula' ? FORMULA_FONT : TEXT_FONT;
      pieces += `<r><rPr>${properties(part.marks, font)}</rPr>${textElement(sourceOf(part))}</r>`;
      length += sourceOf(part).length;
    }
    if (run.kind === 'ruby')
      readings += `<rPh sb="${start}" eb="${length}">${textElement(run.reading)}</rPh>`;
  }
  return (
    pieces +
    readings +
    (readings && '<phoneticPr fontId="1" type="noConversion" alignment="center"/>')
  );
}
