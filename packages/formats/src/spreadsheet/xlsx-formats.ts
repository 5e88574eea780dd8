import { format, getLocale, isDateFormat } from 'numfmt';
import type { Zip } from '../zip/open-zip';
import { scanXml } from './scan-xml';

/** The formats that a workbook names by number alone. Excel shows 14 and 22 in the reader's locale. */
const BUILT_IN: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
};
/** 14, and the dates of East Asian editions. */
const SHORT_DATE = /^(14|2[7-9]|3[016]|5[0-4]|5[78])$/;
const DAYS_FROM_1900_TO_1904 = 1462;

/** Shows a number as a cell of the given style does. */
export type ShowNumber = (value: number, style: number) => string;

export async function readFormats(
  zip: Zip,
  part: string | undefined,
  { locale, countsFrom1904 }: { locale: string | undefined; countsFrom1904: boolean },
): Promise<ShowNumber> {
  const custom = new Map<string, string | undefined>();
  const formatIds: string[] = [];
  let section = '';
  if (part) {
    await scanXml(zip, part, {
      open(name, { numFmtId = '0', formatCode }) {
        if (/^(numFmts|cellStyleXfs|cellXfs|dxfs)$/.test(name)) section = name;
        if (name === 'numFmt' && section === 'numFmts') custom.set(numFmtId, formatCode);
        if (name === 'xf' && section === 'cellXfs') formatIds.push(numFmtId);
      },
    });
  }
  const shortDate = shortDatePattern(locale);
  const patterns = formatIds.map((id) => {
    if (id === '22') return `${shortDate} hh:mm`;
    return custom.get(id) ?? (SHORT_DATE.test(id) ? shortDate : BUILT_IN[id]);
  });
  const options = { locale: locale && getLocale(locale) ? locale : 'en', throws: false };

  return (value, style) => {
    const pattern = patterns[style] ?? 'General';
    // A narrow column shows 1.23457E+12, but the teacher typed every digit.
    if (/^(General|@)$/i.test(pattern) && Number.isSafeInteger(value)) return String(value);
    const hasDay = countsFrom1904 && isDateFormat(pattern) && !/\[[hms]+\]/i.test(pattern);
    return format(pattern, hasDay ? value + DAYS_FROM_1900_TO_1904 : value, options);
  };
}

/** With no locale to go by, the one order that nobody misreads. */
function shortDatePattern(locale: string | undefined): string {
  if (!locale) return 'yyyy-mm-dd';
  const options = { calendar: 'gregory', numberingSystem: 'latn' };
  return new Intl.DateTimeFormat(locale, options)
    .formatToParts(new Date(2001, 1, 3))
    .map(({ type, value }) =>
      type === 'literal' ? `"${value}"` : type.charAt(0).repeat(value.length),
    )
    .join('');
}
