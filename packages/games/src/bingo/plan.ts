import {
  boxOf,
  cardSizeOf,
  inset,
  SAFE_MARGIN,
  type Box,
  type CardShape,
  type Mm,
  type PrintOptions,
} from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import type { PrintJob } from '../drawing/job';
import { splitDown } from '../drawing/shapes';
import type { Content } from './content';
import type { Options } from './options';

/** On A4 and on Letter: four to a sheet, two to a sheet, and a strip of six to a sheet. */
const UPRIGHT = { width: 95, height: 120 };
const WIDE = { width: 180, height: 126 };
const TICKET = { width: 160, height: 40 };

/** Letters that fit across an upright card at a size that is easy to read. */
const LETTERS_ACROSS = 36;

export function cardShape(
  print: PrintOptions,
  { options, content, faceAt }: PrintJob<Options, Content>,
): CardShape {
  if (content.kind !== 'WORDS')
    return cardSizeOf(print, content.kind === 'BALL_90' ? TICKET : UPRIGHT);
  const { gridSize = 5 } = options;
  const letters = LETTERS_ACROSS / gridSize;
  const needsWidth = ({ text }: DealtFace): boolean =>
    text.length > 2.5 * letters || text.split(/\s/).some((word) => word.length > letters);
  return cardSizeOf(
    print,
    [...new Set(content.cards.flat())].map(faceAt).some(needsWidth) ? WIDE : UPRIGHT,
  );
}

export interface Plan {
  /** Null on a 90-ball ticket, and where the heading is empty. */
  heading: Box | null;
  grid: Box;
  /** For the title, the card's number and the mark of its set. */
  footer: Box;
  columns: number;
  rows: number;
}

export function planCard(card: CardShape, options: Options, markSize: Mm): Plan {
  const { kind, gridSize = 5 } = options;
  const safe = inset(boxOf(card), SAFE_MARGIN);
  const footerHeight = Math.max(markSize + 0.5, Math.min(7, safe.height / 8));
  const [top, footer] = splitDown(safe, safe.height - footerHeight);
  if (kind === 'BALL_90') return { heading: null, grid: top, footer, columns: 9, rows: 3 };

  const size = kind === 'BALL_75' ? 5 : gridSize;
  const [heading, grid] =
    options.heading === ''
      ? [null, top]
      : splitDown(top, Math.min(safe.width / 5, safe.height * 0.16));
  return { heading, grid, footer, columns: size, rows: size };
}
