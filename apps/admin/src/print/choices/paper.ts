import type { Paper } from './input';

export const PAPERS: Record<Paper, { name: string; width: number; height: number }> = {
  A4: { name: 'A4', width: 210, height: 297 },
  LETTER: { name: 'Letter', width: 215.9, height: 279.4 },
  A3: { name: 'A3', width: 297, height: 420 },
};

const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');
const LETTER_ZONES = /^(America\/|Pacific\/(Honolulu|Guam)$|Asia\/Manila$)/;

/** Browsers all over the world are set to American English, so the clock has to agree. */
export function usualPaper(locale: string, timeZone: string): Paper {
  const { region = '' } = new Intl.Locale(locale);
  return LETTER_REGIONS.includes(region) && LETTER_ZONES.test(timeZone) ? 'LETTER' : 'A4';
}
