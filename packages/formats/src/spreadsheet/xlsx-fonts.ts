import { nearestColour, type Marks } from '@deckwright/deck';
import type { Zip } from '../zip/open-zip';
import { scanXml, type Attributes } from './scan-xml';

export interface Font {
  marks: Marks;
  name?: string;
}

/** A theme lists its colours in another order than the one by which fonts name them. */
const THEME_ORDER = ['lt1', 'dk1', 'lt2', 'dk2', ...[1, 2, 3, 4, 5, 6].map((n) => `accent${n}`)];
/** The palette of older workbooks, from number 8 on. The first eight are also 0 to 7. */
const PALETTE =
  `000 fff f00 0f0 00f ff0 f0f 0ff 800 080 008 880 808 088 ccc 888 99f 936 ffc cff 606 f88 06c ccf
  008 f0f ff0 0ff 808 800 088 00f 0cf cff cfc ff9 9cf f9c c9f fc9 36f 3cc 9c0 fc0 f90 f60 669 999
  036 396 030 330 930 936 339 333`.split(/\s+/);

export const isOn = (value: string | undefined): boolean => value === '1' || value === 'true';

/** The colours of a workbook's theme, by number. */
export async function readTheme(zip: Zip, part: string | undefined): Promise<string[]> {
  const colours: string[] = [];
  let slot = -1;
  if (!part) return colours;
  await scanXml(zip, part, {
    open(name, { val, lastClr }) {
      if (slot >= 0) colours[slot] ??= lastClr ?? val ?? '';
      slot = THEME_ORDER.indexOf(name);
    },
  });
  return colours;
}

function colourOf({ rgb, theme: slot, indexed }: Attributes, theme: string[]): string | undefined {
  if (slot !== undefined) return theme[Number(slot)];
  return rgb?.slice(-6) ?? PALETTE[Number(indexed) - (Number(indexed) < 8 ? 0 : 8)];
}

/** Takes in one element of a cell's font or of a run's, which have the same parts. */
export function applyToFont(
  font: Font,
  name: string,
  attributes: Attributes,
  theme: string[],
): void {
  const { val = '1' } = attributes;
  if (name === 'b' && isOn(val)) font.marks.bold = true;
  if (name === 'i' && isOn(val)) font.marks.italic = true;
  if (name === 'u' && val !== 'none') font.marks.underline = true;
  if (name === 'vertAlign' && val === 'superscript') font.marks.shifts = ['raised'];
  if (name === 'vertAlign' && val === 'subscript') font.marks.shifts = ['lowered'];
  if (name === 'name' || name === 'rFont') font.name = val;
  const colour = name === 'color' && nearestColour(colourOf(attributes, theme) ?? '');
  if (colour) font.marks.colour = colour;
}

/** The font of each cell style. */
export async function readFonts(
  zip: Zip,
  part: string | undefined,
  theme: string[],
): Promise<(Font | undefined)[]> {
  const fonts: Font[] = [];
  const fontOfStyle: (Font | undefined)[] = [];
  let section = '';
  if (!part) return fontOfStyle;
  await scanXml(zip, part, {
    open(name, attributes) {
      if (name === 'fonts' || name === 'cellXfs') section = name;
      if (section === 'cellXfs' && name === 'xf')
        fontOfStyle.push(fonts[Number(attributes.fontId)]);
      if (section !== 'fonts') return;
      if (name === 'font') fonts.push({ marks: {} });
      const font = fonts.at(-1);
      if (font) applyToFont(font, name, attributes, theme);
    },
    close(name) {
      if (name === section) section = '';
    },
  });
  return fontOfStyle;
}
