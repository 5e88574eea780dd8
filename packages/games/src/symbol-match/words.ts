import { hasFormula, type Words } from '@deckwright/deck';
import {
  fitText,
  linePath,
  MM_PER_PX,
  place,
  type Colour,
  type FittedText,
  type Frame,
  type Mm,
  type Pen,
  type Point,
  type Px,
} from '@deckwright/layout';
import { frameOf, stroked } from '../drawing/shapes';

/** Words are drawn at one size, and scaled on each card. */
export const FONT_SIZE: Px = 40;
const EM: Mm = FONT_SIZE * MM_PER_PX;

/**
 * Kept clear round a symbol. A neighbour at the end of a word could be read as more of it, and one
 * above or below could not, unless the symbol is itself stacked, as a fraction or two lines are.
 */
export function breathingSpace({ height }: Frame): Point {
  const isStacked = height > 2 * EM;
  return { x: 0.12 * EM, y: (isStacked ? 0.15 : 0.02) * EM };
}

/** The widths at which a phrase is tried, as parts of its width on one line. */
const WRAPS = [0.75, 0.6, 0.45, 0.35, 0.25, 0.18, 0.12, 0.08, 0.05];

/** Wraps a phrase so that it is compact, unless one more line gains little. No word is broken. */
function wrapped(words: Words, pen: Pen): (colour: Colour) => FittedText {
  const fitTo = (width: number, colour?: Colour): FittedText =>
    fitText(words, { width, height: Infinity }, { ...pen, colour }, FONT_SIZE);
  const bulk = ({ width, height }: FittedText): number => width + 2.2 * height;
  const whole = fitTo(Infinity);
  let best = { width: Infinity, bulk: bulk(whole) };
  for (const width of WRAPS.map((part) => part * whole.width)) {
    const fitted = fitTo(width);
    if (fitted.fontSize < FONT_SIZE) continue;
    if (bulk(fitted) < best.bulk) best = { width, bulk: bulk(fitted) };
  }
  return (colour) => fitTo(best.width, colour);
}

const TURNED_PAIRS = ['69', 'bq', 'dp', 'nu', 'mw', 'MW', 'ae', 'hy'];
const TURNED = new Map(
  TURNED_PAIRS.flatMap(([one = '', other = '']) => [[one, other] as const, [other, one] as const]),
);

/** Numbers and lone letters may read as others when turned, and so may "mom" in a pack with "wow". */
export function needsUnderline(text: string, pack: ReadonlySet<string>): boolean {
  // A line under a fraction reads as a second bar, so only one that turns into another has it.
  if (text.includes('⁄')) return /^[0689⁄]+$/.test(text);
  if (/^(?:\P{L}*\d(?!\uFE0F?\u20E3)\P{L}*|[a-z<>≤≥+×↑↓←→])$/iu.test(text)) return true;
  const turned = [...text].reduce(
    (rest, character) => (TURNED.get(character) ?? character) + rest,
    '',
  );
  return turned !== text && /^[69bqdpnumwMWaehyloszxHINOSXZ\d\s]+$/.test(text) && pack.has(turned);
}

function underlineHeight(shown: Words, { items, height }: Frame): Mm {
  const baseline = items.findLast((item) => item.kind === 'glyphs')?.y;
  if (baseline === undefined || hasFormula(shown)) return height + EM * 0.04;
  return baseline + EM * (/[gjpqyQ,;()/₀-ₜ_]/.test(shown.text) ? 0.36 : 0.14);
}

export function drawWords(shown: Words, pen: Pen, underlined: boolean): (colour: Colour) => Frame {
  const fit = wrapped(shown, { ...pen, bold: true });
  return (colour) => {
    const words = fit(colour).draw();
    const padding = EM / 4;
    const y = underlineHeight(shown, words);
    const underline = linePath({ x: EM * 0.08, y }, { x: words.width - EM * 0.08, y });
    const items = [...words.items, ...(underlined ? [stroked(underline, colour, EM * 0.08)] : [])];
    const size = { width: words.width + 2 * padding, height: words.height + 2 * padding };
    return frameOf(size, [place(frameOf(words, items), { x: padding, y: padding })]);
  };
}
