import { BLANK_FACE, hasFormula, hasReadings, withoutReadings, withWords } from '@deckwright/deck';
import {
  boxOf,
  cardSizeOf,
  drawLine,
  inset,
  place,
  placeCentred,
  rectanglePath,
  SAFE_MARGIN,
  type Item,
  type Mm,
  type PrintDocument,
  type Px,
  type Size,
} from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import { evenFitter } from '../drawing/even-size';
import { fitsOfEach } from '../drawing/fit-warnings';
import { imposeCards, type CardDesign } from '../drawing/impose-cards';
import type { CardJob, Layout, PrintJob } from '../drawing/job';
import { keyDocument, tablePages } from '../drawing/key-pages';
import { label, penFor } from '../drawing/lettering';
import { filled, frameOf, hueAt, splitDown, WHITE } from '../drawing/shapes';
import { at } from '../lists';
import { runsLeftwards } from '../worksheet/direction';
import { tilesOf, type Content } from './content';
import { say } from './messages';
import type { Options } from './options';

interface Tile {
  face: DealtFace;
  /** Its sentence, counted from 0. */
  sentence: number;
  /** A tile of its sentence that has a reading, where it has none itself. */
  annotated?: DealtFace;
}

/** Five, four, three or two across a sheet, and ten or eight down. */
const WIDTHS = [39, 49, 66, 99];
const HEIGHTS = [26, 32];
/** Tiles grow until the widest word, and the tallest, can have this size. */
const ROOMY: Px = 19;
/** The tiles of a long deck are sized by those with the most letters. */
const MOST_MEASURED = 200;
const FOOT = 4;

function tilesIn({ content, faceAt }: PrintJob<Options, Content>): Tile[] {
  return content.sentences.flatMap((dealt, sentence) => {
    const whole = faceAt(dealt.face);
    const faces = tilesOf(dealt).map((tile) => ({ ...withWords(whole, tile), ...tile }));
    // Sheets fill from the left, where a reader of Arabic would find two swapped words in order.
    const isTurned = dealt.words.length === 2 && runsLeftwards(whole.text);
    const annotated = faces.find(hasReadings);
    return (isTurned ? faces.toReversed() : faces).map((face) => ({
      ...{ face, sentence },
      annotated: hasReadings(face) || hasFormula(face) || face.picture ? undefined : annotated,
    }));
  });
}

function usualSize(job: PrintJob<Options, Content>, tiles: Tile[]): Size {
  const faces = tiles.map(({ face }) => face);
  const lines = faces
    .toSorted((a, b) => (b.html ?? b.text).length - (a.html ?? a.text).length)
    .slice(0, MOST_MEASURED)
    .map((face) => drawLine(face, penFor(job, face), ROOMY));
  const leastOf = (lengths: number[], needed: number): number =>
    lengths.find((length) => length >= needed + 2 * SAFE_MARGIN) ?? Math.max(...lengths);
  const tallest = faces.some(({ picture }) => picture)
    ? Infinity
    : Math.max(...lines.map(({ height }) => height));
  return {
    width: leastOf(WIDTHS, Math.max(...lines.map(({ width }) => width)) / 0.9),
    height: leastOf(HEIGHTS, tallest / 0.85 + FOOT),
  };
}

function design(job: CardJob<Options, Content>, tiles: Tile[]): CardDesign {
  const { card, pen, markSize } = job;
  const safe = inset(boxOf(card), SAFE_MARGIN);
  const depth = Math.max(markSize, Math.min(FOOT, safe.height / 4));
  const [room, foot] = splitDown(safe, safe.height - depth);
  const fit = evenFitter(
    job,
    tiles.map(({ face }) => face),
    { ...room, padding: 0 },
  );

  /** The number keeps a sentence together on a grey copy, and shows which way up a tile goes. */
  const drawFoot = (sentence: number): Item[] => {
    const { strong, pale } = hueAt(sentence);
    const number = String(sentence + 1);
    const bar = { ...foot, width: foot.width - 1.2 * markSize };
    const tab = { ...bar, width: Math.min(bar.width, depth * (1.1 + 0.45 * number.length)) };
    return [
      filled(rectanglePath(bar, depth / 2), pale),
      filled(rectanglePath(tab, depth / 2), strong),
      label(number, { ...pen, bold: true, colour: WHITE }, depth * 0.75, tab),
    ];
  };
  /** A reading pushes its word down, and the other words follow, so that all stand on one line. */
  const dropOf = (face: DealtFace): Mm => {
    const size = fit(face).fontSize ?? 0;
    const heightOf = (shown: DealtFace): Mm => drawLine(shown, penFor(job, face), size).height;
    return (heightOf(face) - heightOf(withoutReadings(face))) / 2;
  };
  const markCentre = { x: foot.x + foot.width - markSize / 2, y: foot.y + depth / 2 };
  return {
    cardCount: tiles.length,
    twoSided: false,
    draw: (index, { mark }) => {
      const { face, sentence, annotated } = at(tiles, index);
      const y = room.y + (annotated ? dropOf(annotated) : 0);
      const items = [place(fit(face).draw(), { ...room, y }), ...drawFoot(sentence)];
      return { front: frameOf(card, [...items, placeCentred(mark, markCentre)]) };
    },
    fits: () => fitsOfEach(tiles, ({ face }) => [fit(face)]),
  };
}

function key(job: PrintJob<Options, Content>): PrintDocument {
  const { sentences } = job.content;
  const hasMeanings = sentences.some(({ meaning }) => meaning !== null);
  const lines = sentences.map(({ face, meaning }) => [
    job.faceAt(face),
    ...(hasMeanings ? [meaning === null ? BLANK_FACE : job.faceAt(meaning)] : []),
  ]);
  const table = { heading: say.keyHeading(), advice: say.keyAdvice(), lines, columns: 1 };
  return keyDocument(job, tablePages(job, table));
}

export function layOut(job: PrintJob<Options, Content>): Promise<Layout> {
  const tiles = tilesIn(job);
  const usual = usualSize(job, tiles);
  return imposeCards(job, {
    shape: (print) => cardSizeOf(print, usual),
    design: (cardJob) => design(cardJob, tiles),
    sharesCuts: true,
    key,
  });
}
