import {
  CARD_SIZES,
  cardSizeOf,
  centreOf,
  place,
  placeCentred,
  type Item,
} from '@deckwright/layout';
import { chainEntries, type Chain } from '../chain/content';
import { drawKey } from '../chain/draw-key';
import { hasPatternedBacks } from '../dealing/option-types';
import { faceFitter } from '../drawing/even-size';
import { fitsOfEach } from '../drawing/fit-warnings';
import { imposeCards, type CardDesign } from '../drawing/impose-cards';
import type { CardJob, Layout, PrintJob } from '../drawing/job';
import { label, penFor, type DrawableFit } from '../drawing/lettering';
import { backInSet } from '../drawing/patterned-back';
import { frameOf, WHITE } from '../drawing/shapes';
import { at } from '../lists';
import { say } from './messages';
import type { Options } from './options';
import { drawBlank, drawTerminal, hueOf, planCard } from './plan';

function design(job: CardJob<Options, Chain>): CardDesign {
  const { cards } = chainEntries(job.content);
  const { faceAt, card, options, markSize, pen } = job;
  const plan = planCard(card, markSize);
  const { unit, banner, halves } = plan;
  const phrases = [options.answerPhrase, options.questionPhrase];
  // Shaping refuses a phrase that cannot be printed now, and not halfway through the job.
  for (const phrase of phrases) pen.measurer.shape(phrase.replace(/\s+/g, ' '), pen);

  const middle = centreOf(banner);
  const startRoom = { ...banner, x: middle.x - 13 * unit, width: 26 * unit };
  const white = { ...pen, bold: true, colour: WHITE };
  const start = label(options.startLabel, white, 4.8 * unit, startRoom);
  const terminals = options.startToFinish
    ? [options.startLabel, options.finishLabel].map((text, half) =>
        drawTerminal(plan, half, text, white),
      )
    : [];

  const fitters = halves.map(({ face }, half) => {
    const faces = cards.flatMap((ids) => at(ids, half) ?? []).map(faceAt);
    return faceFitter(job, faces, { ...face, padding: unit });
  });
  const fitted = (ids: (number | null)[]): (DrawableFit | null)[] =>
    ids.map((id, half) => (id === null ? null : at(fitters, half)(faceAt(id))));
  const drawFront = (index: number): Item[] => {
    const hasBanner = index === 0 && !options.startToFinish;
    const words = fitted(at(cards, index)).flatMap((fit, half) => {
      if (!fit) return at(terminals, half);
      const phrasePen = { ...penFor(job, fit.face), bold: true, colour: hueOf(hasBanner).strong };
      const { phrase, face } = at(halves, half);
      return [label(at(phrases, half), phrasePen, 4.8 * unit, phrase), place(fit.draw(), face)];
    });
    return [...drawBlank(plan, hasBanner), ...(hasBanner ? [start] : []), ...words];
  };

  const markCentre = {
    x: banner.x + banner.width - markSize / 2 - 2.5 * unit,
    y: middle.y + unit / 3,
  };
  return {
    cardCount: cards.length,
    twoSided: hasPatternedBacks(options),
    draw: (index, set) => ({
      front: frameOf(card, [...drawFront(index), placeCentred(set.mark, markCentre)]),
      back: backInSet(card, options.backs, set),
    }),
    fits: () => fitsOfEach(cards, (ids) => fitted(ids).filter((fit) => fit !== null)),
  };
}

export function layOut(job: PrintJob<Options, Chain>): Promise<Layout> {
  return imposeCards(job, {
    shape: (print) => cardSizeOf(print, CARD_SIZES.POKER),
    design,
    key: () => drawKey(job, say.keyHeading(), say.keyAdvice()),
  });
}
