import {
  BLANK_FACE,
  hasReadings,
  isBlank,
  runsOf,
  withMarks,
  withWords,
  wordsOf,
  type Face,
} from '@deckwright/deck';
import {
  captionedEmoji,
  drawLine,
  fitPicture,
  fitText,
  MIN_FONT_SIZE,
  place,
  placeCentred,
  TOLERANCE,
  type Frame,
  type Item,
  type Mm,
  type Pen,
  type Px,
} from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import type { Fit, PrintJob } from '../drawing/job';
import { fitIn, isOnlyEmoji, penFor, turnsIntoAnother } from '../drawing/lettering';
import { GREY } from '../drawing/shapes';

/** The least whole size that is 10 pt or more. */
const READABLE: Px = 14;
/** A reading is half the size of its word. */
const READABLE_WITH_READING: Px = 20;

export function readableSize(face: Face): Px {
  return hasReadings(face) ? READABLE_WITH_READING : READABLE;
}

/**
 * The part of a piece that is one edge's own: it narrows towards the centre, so faces that keep
 * inside theirs never meet. Depths are measured from its wide end.
 */
export interface Wedge {
  width: Mm;
  /** The width lost for each millimetre of depth. */
  taper: number;
  depth: Mm;
}

export interface EdgeFit extends Fit {
  /** The longer side of its picture or emoji. Null with none. */
  pictureSize: Mm | null;
  /** From the middle of the wedge's wide end, which is at the bottom. */
  draw(): Item[];
}

/** A hint, words or a picture, lying across the wedge. */
interface Layer {
  width: Mm;
  height: Mm;
  draw(): Frame;
}

const HINT_SCALE = 0.6;
const PICTURE_GAP: Mm = 0.6;
/** Under this a picture cannot be made out, so its caption gives way. */
const TINY_PICTURE: Mm = 7;
const ENDLESS = 1e6;

const widthAt = ({ width, taper }: Wedge, depth: Mm): Mm => width - taper * depth;

/** What is left of a wedge above a layer. */
function above(wedge: Wedge, height: Mm): Wedge {
  return { ...wedge, width: widthAt(wedge, height), depth: wedge.depth - height };
}

/** More lines leave less width, which may take more lines again. Null where that runs out of depth. */
function fitLines(face: Face, wedge: Wedge, pen: Pen, size: Px): Layer | null {
  for (let width = wedge.width; width > 0;) {
    const fit = fitText(face, { width, height: ENDLESS }, pen, size);
    if (fit.fontSize < size || fit.height > wedge.depth) return null;
    const left = widthAt(wedge, fit.height);
    if (fit.width <= left + TOLERANCE) return fit;
    if (left >= width) return null;
    width = left;
  }
  return null;
}

/** The largest room of these proportions that stands in the wedge. */
function roomFor(aspect: number, wedge: Wedge): { width: Mm; height: Mm } {
  const height = Math.max(0.1, Math.min(wedge.depth, wedge.width / (wedge.taper + aspect)));
  return { width: aspect * height, height };
}

function fitEmoji(emoji: string, wedge: Wedge, pen: Pen): Layer {
  const line = drawLine(emoji, pen, READABLE);
  const room = roomFor(line.width / line.height, wedge);
  const centre = { x: room.width / 2, y: room.height / 2 };
  const items = [placeCentred(line, centre, 0, room.height / line.height)];
  return { ...room, draw: () => ({ ...room, items }) };
}

/** A face's emoji, where that stands for a picture, and its words. */
function partsOf(face: Face): { emoji: string | null; words: Face } {
  const bare = { ...face, hint: '', picture: null };
  if (!face.picture && isOnlyEmoji(face.text)) return { emoji: face.text, words: BLANK_FACE };
  const captioned = face.picture ? null : captionedEmoji(bare, { width: ENDLESS, height: ENDLESS });
  return { emoji: captioned?.emoji ?? null, words: captioned?.caption ?? bare };
}

/** Pupils see most edges from the side or upside down, where only a line tells 6 from 9. */
function sameWayUp(face: Face): Face {
  if (!turnsIntoAnother(face.text)) return face;
  return withWords(
    face,
    wordsOf(withMarks(runsOf(face), (marks) => ({ ...marks, underline: true }))),
  );
}

function stacked(layers: Layer[]): Item[] {
  let depth = 0;
  return layers.map(({ width, height, draw }) => {
    depth += height;
    return place(draw(), { x: -width / 2, y: -depth });
  });
}

/** From the edge inwards: the hint, the words and the picture. Null where the words do not fit at this size. */
export function fitEdge(job: PrintJob, face: DealtFace, wedge: Wedge, size: Px): EdgeFit | null {
  const pen = penFor(job, face);
  const { emoji, words } = partsOf(face);
  const isCaption = face.picture !== null || emoji !== null;
  const fontSize = isCaption ? Math.min(size, readableSize(face)) : size;
  // A hint may be all that tells two edges apart, so it is as readable as they are.
  const hintSize = Math.max(Math.min(fontSize, READABLE), Math.floor(HINT_SCALE * fontSize));
  const texts = [
    { text: { ...BLANK_FACE, text: face.hint }, pen: { ...pen, colour: GREY }, size: hintSize },
    { text: sameWayUp(words), pen, size: fontSize },
  ].filter(({ text }) => !isBlank(text.text));

  const layers: Layer[] = [];
  let left = wedge;
  for (const written of texts) {
    const layer = fitLines(written.text, left, written.pen, written.size);
    if (!layer) return null;
    layers.push(layer);
    left = above(left, layer.height);
  }

  let pictureDpi: number | null = null;
  if (isCaption && layers.length > 0) {
    layers.push({
      width: 0,
      height: PICTURE_GAP,
      draw: () => ({ width: 0, height: 0, items: [] }),
    });
    left = above(left, PICTURE_GAP);
  }
  if (face.picture) {
    const picture = fitPicture(
      face.picture,
      roomFor(face.picture.width / face.picture.height, left),
    );
    pictureDpi = picture.dpi;
    layers.push({ ...picture, draw: () => picture });
  } else if (emoji) layers.push(fitEmoji(emoji, left, pen));
  const top = isCaption ? layers.at(-1) : undefined;
  const pictureSize = top ? Math.max(top.width, top.height) : null;
  if (texts.length > 0 && pictureSize !== null && pictureSize < TINY_PICTURE) return null;
  return {
    ...{ face, pictureDpi, pictureSize },
    fontSize: texts.length > 0 ? fontSize : null,
    truncated: false,
    draw: () => stacked(layers),
  };
}

/** The largest size up to `most` at which a face fits. Below the smallest, it is cut short. */
export function fitEdgeUpTo(job: PrintJob, face: DealtFace, wedge: Wedge, most: Px): EdgeFit {
  let best = fitEdge(job, face, wedge, most);
  for (let [low, high] = [MIN_FONT_SIZE, best ? 0 : most - 1]; low <= high;) {
    const middle = Math.floor((low + high) / 2);
    const fit = fitEdge(job, face, wedge, middle);
    best = fit ?? best;
    [low, high] = fit ? [middle + 1, high] : [low, middle - 1];
  }
  if (best) return best;
  const height = Math.min(wedge.depth, wedge.width / wedge.taper / 2);
  const room = { width: widthAt(wedge, height), height };
  const cut = fitIn(job, face, { ...room, padding: 0, fontSize: MIN_FONT_SIZE });
  return { ...cut, pictureSize: null, draw: () => stacked([{ ...room, draw: cut.draw }]) };
}
