import { isEmptyFace, SIDES, type Side } from '@deckwright/deck';
import {
  cardSizeOf,
  decorate,
  DEFAULT_FONT_SIZE,
  isIllustrated,
  place,
  type Frame,
} from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import { faceFitter, type Fitter } from '../drawing/even-size';
import { fitsOfEach } from '../drawing/fit-warnings';
import { imposeCards, type CardDesign } from '../drawing/impose-cards';
import type { CardJob, Fit, Layout, PrintJob } from '../drawing/job';
import { fitIn, isOnlyEmoji, type DrawableFit } from '../drawing/lettering';
import { frameOf } from '../drawing/shapes';
import { markInCorner } from '../drawing/whole-face';
import { at } from '../lists';
import { facesOf, type Card, type Content } from './content';
import { cornerLabel, labelHeight } from './corner-label';
import { linkCard } from './link-card';
import type { Options } from './options';
import { roomsOn, type Room, type Rooms } from './rooms';

type Job = CardJob<Options, Content>;

/** One side of every printed card. */
interface PrintedSide {
  fits(card: Card): Fit[];
  draw(card: Card, mark: Frame): Frame;
}

type PlacedFit = { fit: DrawableFit; room: Room };

/** A short translation would otherwise outgrow the word above it. */
function withFirstLeading(job: Job, fits: PlacedFit[]): PlacedFit[] {
  const [first, { fit, room }] = [at(fits, 0), at(fits, 1)];
  const fontSize = Math.max(DEFAULT_FONT_SIZE, 0.85 * (first.fit.fontSize ?? 0));
  if ((fit.fontSize ?? 0) <= fontSize || isOnlyEmoji(fit.face.text)) return fits;
  return [first, { fit: fitIn(job, fit.face, { ...room, fontSize }), room }];
}

function printedSide(job: Job, side: Side): PrintedSide {
  const { content, faceAt, card: shape, print, options, markSize } = job;
  const { items, padding } = decorate(shape, side, print);
  const reserved = Math.max(markSize, options.cornerLabel ? labelHeight(shape) : 0);
  const plans = roomsOn(shape, padding, reserved);
  const isPicture = (face: DealtFace): boolean =>
    isIllustrated(face, shape) || isOnlyEmoji(face.text);

  function arranged(card: Card): { faces: DealtFace[]; plan: Rooms } {
    const both = facesOf(card).map(faceAt);
    if (options.layout === 'TWO_SIDED') {
      return { faces: [at(both, SIDES.indexOf(side))], plan: plans.alone };
    }
    const faces = both.filter((face) => !isEmptyFace(face));
    if (faces.length === 1) return { faces, plan: plans.alone };
    const pictures = faces.filter(isPicture);
    if (pictures.length !== 1) return { faces, plan: plans.words };
    return {
      faces: [...pictures, ...faces.filter((face) => !isPicture(face))],
      plan: plans.picture,
    };
  }

  // Faces from one side of the deck, in one room, share their size.
  const alike = new Map<Room, Record<Side, DealtFace[]>>();
  for (const { faces, plan } of content.cards.map(arranged)) {
    faces.forEach((face, index) => {
      const room = at(plan.rooms, index);
      const inRoom = alike.get(room) ?? { front: [], back: [] };
      inRoom[face.origin.side].push(face);
      alike.set(room, inRoom);
    });
  }
  const fitters = new Map<Room, Record<Side, Fitter>>();
  for (const [room, { front, back }] of alike) {
    fitters.set(room, { front: faceFitter(job, front, room), back: faceFitter(job, back, room) });
  }
  function fitted(card: Card): PlacedFit[] {
    const { faces, plan } = arranged(card);
    const fits = faces.map((face, index) => {
      const room = at(plan.rooms, index);
      return { fit: (fitters.get(room) as Record<Side, Fitter>)[face.origin.side](face), room };
    });
    return plan === plans.words && print.fillCard ? withFirstLeading(job, fits) : fits;
  }

  return {
    fits: (card) => fitted(card).map(({ fit }) => fit),
    draw: (card, mark) =>
      frameOf(shape, [
        ...items,
        ...arranged(card).plan.dividers,
        ...fitted(card).map(({ fit, room }) => place(fit.draw(), room)),
        ...(options.cornerLabel ? cornerLabel(job, faceAt(card.front).origin, padding) : []),
        markInCorner(job, mark, padding),
      ]),
  };
}

function design(job: Job): CardDesign {
  const { cards } = job.content;
  const front = printedSide(job, 'front');
  const back = job.options.layout === 'TWO_SIDED' ? printedSide(job, 'back') : undefined;
  const drawLink = job.linkAddress ? linkCard(job, job.linkAddress) : undefined;
  return {
    cardCount: cards.length + (drawLink ? 1 : 0),
    twoSided: back !== undefined,
    draw: (index, { mark }) => {
      if (drawLink && index === cards.length) {
        return { front: drawLink(mark), back: back && drawLink(mark) };
      }
      const card = at(cards, index);
      return { front: front.draw(card, mark), back: back?.draw(card, mark) };
    },
    fits: () => fitsOfEach(cards, (card) => [...front.fits(card), ...(back?.fits(card) ?? [])]),
  };
}

export function layOut(job: PrintJob<Options, Content>): Promise<Layout> {
  return imposeCards(job, { shape: cardSizeOf, design });
}
