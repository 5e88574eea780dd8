import { isBlank, symbolText, type Picture } from '@deckwright/deck';
import {
  fitPicture,
  INK,
  polygonPath,
  type Colour,
  type Frame,
  type Mm,
  type Px,
  type Silhouette,
} from '@deckwright/layout';
import type { FaceId } from '../dealing/face-list';
import type { DealtFace } from '../deck/deck';
import type { PrintJob } from '../drawing/job';
import { isOnlyEmoji, penFor } from '../drawing/lettering';
import { clipped, frameOf } from '../drawing/shapes';
import { contoursOf, envelopeOf, type Mask } from './packing/contours';
import { outlineOf, type Outline } from './packing/outline';
import { breathingSpace, drawWords, FONT_SIZE, needsUnderline } from './words';

/** A face as it appears in symbol match. Its frame is scaled and turned on every card. */
export interface CardSymbol {
  face: DealtFace;
  outline: Outline;
  /** In the frame: its own width, and the side of one cell of the outline. */
  width: Mm;
  cell: Mm;
  /** At the frame's own size; null for a picture or an emoji. */
  fontSize: Px | null;
  draw(colour: Colour): Frame;
}

/** Silhouettes are kept from one preview to the next, and their outlines live as long. */
const outlines = new WeakMap<Silhouette, Outline>();

function outlineFor(silhouette: Silhouette, maskOf = (): Mask => silhouette): Outline {
  const outline = outlines.get(silhouette) ?? outlineOf(maskOf());
  outlines.set(silhouette, outline);
  return outline;
}

/** Cuts away a picture's white ground, which would otherwise paint over its neighbours. */
function cutOut(picture: Frame, silhouette: Silhouette): Frame {
  const { cell } = silhouette;
  const paths = contoursOf(silhouette).map((border) => {
    const turns = border.filter((_, index) => {
      const [before, after] = [border.at(index - 1), border[(index + 1) % border.length]];
      return before?.x !== after?.x && before?.y !== after?.y;
    });
    return polygonPath(turns.map(({ x, y }) => ({ x: x * cell, y: y * cell })));
  });
  return frameOf(picture, [clipped(picture, paths.join(''), picture.items)]);
}

async function pictureSymbol(
  job: PrintJob,
  face: DealtFace,
  picture: Picture,
): Promise<CardSymbol> {
  const whole = fitPicture(picture, { width: 128, height: 128 });
  const silhouette = await job.silhouetteOf(whole);
  const frame = silhouette.hasWhiteGround ? cutOut(whole, silhouette) : whole;
  const outline = outlineFor(silhouette);
  return {
    face,
    outline,
    width: whole.width,
    cell: silhouette.cell,
    fontSize: null,
    draw: () => frame,
  };
}

async function writtenSymbol(
  job: PrintJob,
  face: DealtFace,
  pack: Set<string>,
): Promise<CardSymbol> {
  const text = symbolText(face);
  const shown = isBlank(face.text) ? { text } : { text: face.text, html: face.html };
  const draw = drawWords(shown, penFor(job, face), needsUnderline(text, pack));
  const frame = draw(INK);
  const silhouette = await job.silhouetteOf(frame);
  const { cell } = silhouette;
  const isOneEmoji = isOnlyEmoji(text) && [...new Intl.Segmenter().segment(text)].length === 1;
  const { x, y } = breathingSpace(frame);
  const margin = { x: Math.round(x / cell), y: Math.round(y / cell) };
  const outline = outlineFor(silhouette, () =>
    isOneEmoji ? silhouette : envelopeOf(silhouette, margin),
  );
  const fontSize = isOneEmoji ? null : FONT_SIZE;
  return { face, outline, width: frame.width, cell, fontSize, draw };
}

/** A face with a picture shows only that; hints are left out. */
export async function symbolsOf(job: PrintJob, ids: FaceId[]): Promise<Map<FaceId, CardSymbol>> {
  const pack = new Set(ids.map(job.faceAt).map(symbolText));
  const symbolOf = (face: DealtFace): Promise<CardSymbol> =>
    face.picture ? pictureSymbol(job, face, face.picture) : writtenSymbol(job, face, pack);
  return new Map(
    await Promise.all(ids.map(async (id) => [id, await symbolOf(job.faceAt(id))] as const)),
  );
}
