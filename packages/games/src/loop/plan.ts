import {
  boxOf,
  centreOf,
  circlePath,
  inset,
  linePath,
  polygonPath,
  rectanglePath,
  SAFE_MARGIN,
  type Box,
  type CardShape,
  type Item,
  type Mm,
  type Pen,
} from '@deckwright/layout';
import { label } from '../drawing/lettering';
import {
  border,
  clipped,
  filled,
  HUES,
  splitDown,
  starPath,
  stroked,
  WHITE,
} from '../drawing/shapes';
import { at } from '../lists';

export interface Half {
  phrase: Box;
  face: Box;
}

/** A banner, then the answer's half of the card, then the question's. */
export interface Plan {
  card: CardShape;
  /** About a millimetre on a playing card. The whole design scales with it. */
  unit: Mm;
  safe: Box;
  banner: Box;
  lower: Box;
  halves: [answer: Half, question: Half];
}

export function planCard(card: CardShape, markSize: Mm): Plan {
  const safe = inset(boxOf(card), SAFE_MARGIN);
  const unit = Math.min(safe.width / 57, safe.height / 70);
  const [banner, body] = splitDown(safe, Math.max(7.5 * unit, markSize + 2 * unit));
  const [upper, lower] = splitDown(body, body.height * 0.48);
  const half = (box: Box, above: number, below: number): Half => {
    const height = box.height - (above + below) * unit;
    const room = { ...inset(box, 2 * unit), y: box.y + above * unit, height };
    const [phrase, face] = splitDown(room, 8 * unit);
    return { phrase, face };
  };
  return {
    card,
    unit,
    safe,
    banner,
    lower,
    halves: [half(upper, 1.5, 2.5), half(lower, 3.5, 1.5)],
  };
}

export const hueOf = (isStart: boolean): (typeof HUES)['red' | 'teal'] =>
  isStart ? HUES.red : HUES.teal;

/** All of a card but its words. The start card's banner is solid, so it stands out in grey too. */
export function drawBlank({ card, unit, safe, banner, lower }: Plan, isStart: boolean): Item[] {
  const { strong, pale } = hueOf(isStart);
  const middle = centreOf(banner);
  const star = (x: number): Item =>
    filled(starPath({ x: middle.x + x * unit, y: middle.y + 0.4 * unit }, 2.3 * unit), WHITE);
  const link = (x: number): Item => {
    const box = { x: middle.x + (x - 3) * unit, y: middle.y - 1.1 * unit };
    const path = rectanglePath({ ...box, width: 6 * unit, height: 2.8 * unit }, 1.4 * unit);
    return stroked(path, strong, 0.35 * unit);
  };
  const joint = (x: number, y: number) => ({ x: middle.x + x * unit, y: lower.y + y * unit });
  const toEdge = safe.width / unit / 2 - 0.5;
  return [
    clipped(card, rectanglePath(safe, 4 * unit), [
      filled(rectanglePath({ ...lower, height: 11.5 * unit }), pale),
      filled(rectanglePath(banner), isStart ? strong : pale),
    ]),
    ...(isStart ? [-16, 16].map(star) : [-4.6, 0, 4.6].map(link)),
    border(safe, 4 * unit, strong, (isStart ? 1.2 : 0.6) * unit),
    stroked(linePath(joint(-toEdge, 0), joint(toEdge, 0)), strong, 0.4 * unit),
    filled(circlePath(joint(0, 0), 2.8 * unit), strong),
    filled(polygonPath([joint(-1.5, -0.8), joint(1.5, -0.8), joint(0, 1.5)]), WHITE),
  ];
}

/** Start in place of an answer, or Finish in place of a question: solid, so that it is no word of the deck. */
export function drawTerminal({ unit, halves }: Plan, half: number, text: string, pen: Pen): Item[] {
  const { phrase, face } = at(halves, half);
  const panel = inset({ ...phrase, height: phrase.height + face.height }, 1.2 * unit);
  return [
    filled(rectanglePath(panel, 3 * unit), (half === 0 ? HUES.green : HUES.red).strong),
    label(text, pen, 9 * unit, inset(panel, 3 * unit)),
  ];
}
