import type { Side } from '@deckwright/deck';
import {
  boxOf,
  CARD_SIZES,
  cardSizeOf,
  decorate,
  inset,
  rectanglePath,
  SAFE_MARGIN,
  type CardShape,
  type Decoration,
  type PrintDocument,
} from '@deckwright/layout';
import { hasPatternedBacks } from '../dealing/option-types';
import type { DealtFace } from '../deck/deck';
import { fitsOfEach } from '../drawing/fit-warnings';
import { imposeCards, type CardDesign } from '../drawing/impose-cards';
import type { CardJob, Layout, PrintJob } from '../drawing/job';
import { keyDocument, tablePages } from '../drawing/key-pages';
import { patternedBack } from '../drawing/patterned-back';
import { border, filled, HUES } from '../drawing/shapes';
import { wholeFaces, type WholeFace } from '../drawing/whole-face';
import { at, grouped } from '../lists';
import { setCountOf, type Content } from './content';
import { say } from './messages';
import type { Options } from './options';

/** A thin dark frame on white, or a wide light one on cream: they differ in a grey copy too. */
function tileBorder(card: CardShape, side: Side): Decoration {
  const unit = Math.min(1, Math.min(card.width, card.height) / 60);
  const safe = inset(boxOf(card), SAFE_MARGIN);
  const frames = {
    front: [
      border(safe, 4 * unit, HUES.blue.strong, 0.7 * unit),
      border(inset(safe, 1.2 * unit), 2.8 * unit, '#9cc2e8', 0.25 * unit),
    ],
    back: [
      filled(rectanglePath(safe, 4 * unit), HUES.orange.pale),
      border(safe, 4 * unit, '#f0a838', 2 * unit),
    ],
  };
  return { items: frames[side], padding: SAFE_MARGIN + 2.8 * unit };
}

function design(job: CardJob<Options, Content>): CardDesign {
  const { content, faceAt, card, print, options } = job;
  const faces = content.tiles.map(({ face }) => faceAt(face));
  const tilesFrom = (side: Side) =>
    wholeFaces(
      job,
      faces.filter(({ origin }) => origin.side === side),
      print.style === 'PLAIN' ? tileBorder(card, side) : decorate(card, side, print),
      { turnable: true },
    );
  const fitters = { front: tilesFrom('front'), back: tilesFrom('back') };
  const fitted = (face: DealtFace): WholeFace => fitters[face.origin.side](face);
  const twoSided = hasPatternedBacks(options);
  return {
    cardCount: faces.length,
    twoSided,
    partOf: (index) => at(content.tiles, index).set ?? 0,
    draw: (index, { mark }) => {
      const { half } = at(content.tiles, index);
      const pattern = options.backs === 'TWO_PATTERNS' && half === 'back' ? 'stars' : 'rings';
      const back = twoSided ? patternedBack(card, mark, pattern) : undefined;
      return { front: fitted(at(faces, index)).draw(mark), back };
    },
    fits: () => fitsOfEach(faces, (face) => [fitted(face)]),
  };
}

function key(job: PrintJob<Options, Content>): PrintDocument {
  const { tiles, pairs } = job.content;
  const setOf = new Map(tiles.map(({ face, set = 0 }) => [face, set]));
  const sets = [...grouped(pairs, ([front]) => [setOf.get(front)]).values()];
  const pages = sets.flatMap((set, index) =>
    tablePages(job, {
      heading: sets.length > 1 ? say.keyHeadingOfSet({ set: index + 1 }) : say.keyHeading(),
      advice: say.keyAdvice(),
      lines: set.map((pair) => pair.map(job.faceAt)),
    }),
  );
  return keyDocument(job, pages);
}

export function layOut(job: PrintJob<Options, Content>): Promise<Layout> {
  return imposeCards(job, {
    shape: (print) => cardSizeOf(print, CARD_SIZES.SQUARE_S),
    partCount: setCountOf(job.content),
    design,
    key,
  });
}
