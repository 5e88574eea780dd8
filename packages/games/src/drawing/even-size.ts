import { isBlank } from '@deckwright/deck';
import {
  fitText,
  isIllustrated,
  MIN_FONT_SIZE,
  MM_PER_PX,
  SMALL_FONT_SIZE,
  type FittedFace,
  type Px,
} from '@deckwright/layout';
import { at, range } from '../lists';
import type { PrintJob } from './job';
import { fitIn, isOnlyEmoji, penFor, type FaceRoom, type Written } from './lettering';

/** Fits faces that all have the same room. */
export type Fitter = <Shown extends Written>(face: Shown) => FittedFace & { face: Shown };

/** The largest letters that look right, as parts of the room's height. */
const LARGEST = { fewLetters: 0.62, words: 0.34, caption: 0.15 };
const FEW_LETTERS = 3;
/** A low, wide room has no second line to allow for: its words go by its width, up to this height. */
const IN_A_STRIP = { ofWidth: 0.2, ofHeight: 0.55 };
/** Text that fills a card keeps this part of the shorter side free all round. */
const AIR = 0.05;
/** Letters may reach a little past the ends of a line. */
const FULL_LINE = 0.95;
/** To keep phrases on one line, a set goes down to this part of its size, or to this size. */
const ONE_LINE = { part: 0.8, least: 24 };
/** A face that needs less than this part of the usual size shrinks alone. */
const OUTLIER = 0.5;
/** So does one that would take the others below this. */
const EASY_TO_READ: Px = 16;
/** The first page of a large deck must not wait for every face to be measured. */
const MOST_MEASURED = 200;

const ENDLESS = { width: 1e6, height: 1e6 };
const TRIAL_SIZE: Px = 100;

function largestSize(job: PrintJob, face: Written, room: FaceRoom): Px {
  if (!job.print.fillCard) return room.fontSize ?? job.print.fontSize;
  const inStrip = Math.min((IN_A_STRIP.ofWidth * room.width) / room.height, IN_A_STRIP.ofHeight);
  const ofText =
    face.text.length <= FEW_LETTERS ? LARGEST.fewLetters : Math.max(LARGEST.words, inStrip);
  const part = isIllustrated(face, room) ? LARGEST.caption : ofText;
  return Math.max(MIN_FONT_SIZE, (part * room.height) / MM_PER_PX);
}

/** The size that a face would have if it were alone. */
function sizeAlone(job: PrintJob, face: Written, room: FaceRoom): Px {
  const fontSize = largestSize(job, face, room);
  return fitIn(job, face, { ...room, fontSize }).fontSize ?? fontSize;
}

function sizeOnOneLine(job: PrintJob, face: Written, room: FaceRoom): Px {
  const line = fitText({ ...face, hint: '' }, ENDLESS, penFor(job, face, room.bold), TRIAL_SIZE);
  return (TRIAL_SIZE * FULL_LINE * (room.width - 2 * room.padding)) / line.width;
}

function spreadOver<T>(items: readonly T[], most: number): T[] {
  const count = Math.min(items.length, most);
  return range(count).map((n) => at(items, Math.floor((n * items.length) / count)));
}

/** The largest size that suits every face but the outliers. Undefined where none has words. */
function sharedSize(job: PrintJob, faces: readonly Written[], room: FaceRoom): Px | undefined {
  const worded = spreadOver(faces, MOST_MEASURED).filter(
    ({ text }) => !isBlank(text) && !isOnlyEmoji(text),
  );
  if (worded.length === 0) return undefined;
  const sizes = worded.map((face) => sizeAlone(job, face, room)).sort((a, b) => a - b);
  const usual = at(sizes, Math.floor(sizes.length / 2));
  const least = Math.max(OUTLIER * usual, Math.min(usual, EASY_TO_READ));
  const shared = Math.min(...sizes.filter((size) => size >= least));
  const unwrapped = worded
    .map((face) => sizeOnOneLine(job, face, room))
    .filter((size) => size >= Math.max(ONE_LINE.part * shared, ONE_LINE.least));
  return Math.max(MIN_FONT_SIZE, Math.floor(Math.min(shared, ...unwrapped)));
}

/** Gives the faces one size, and their captions another. Nothing is measured until one is fitted. */
export function evenFitter(job: PrintJob, faces: readonly Written[], room: FaceRoom): Fitter {
  const sizes = new Map<boolean, Px | undefined>();
  const air = job.print.fillCard ? AIR * Math.min(room.width, room.height) : 0;
  const airy = { ...room, padding: room.padding + air };
  return (face) => {
    const isCaption = isIllustrated(face, room);
    const own = isCaption ? room : airy;
    if (!sizes.has(isCaption)) {
      const alike = faces.filter((other) => isIllustrated(other, room) === isCaption);
      sizes.set(isCaption, sharedSize(job, alike, own));
    }
    const shared = isOnlyEmoji(face.text) && !isCaption ? undefined : sizes.get(isCaption);
    const fontSize = shared ?? largestSize(job, face, room);
    const fit = fitIn(job, face, { ...own, fontSize });
    const isCramped = (fit.fontSize ?? Infinity) < SMALL_FONT_SIZE;
    return isCramped ? fitIn(job, face, { ...room, fontSize }) : fit;
  };
}

/** Evenly where the print asks for `fillCard`, and otherwise each face for itself. */
export function faceFitter(job: PrintJob, faces: readonly Written[], room: FaceRoom): Fitter {
  return job.print.fillCard ? evenFitter(job, faces, room) : (face) => fitIn(job, face, room);
}
