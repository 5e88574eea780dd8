import type { Paper } from './input';

export const PAPERS: Record<Paper, { name: string; width: number; height: number }> = {
  A4: { name: 'A4', width: 210, height: 297 },
  LETTER: { name: 'Letter', width: 215.9, height: 279.4 },
  A3: { name: 'A3', width: 297, height: 420 },
};

const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

/** A bare language says nothing of the country: "en" is as likely to be in Leeds as in Ohio. */
export function usualPaper(locale: string): Paper {
  return LETTER_REGIONS.includes(new Intl.Locale(locale).region ?? '') ? 'LETTER' : 'A4';
}
