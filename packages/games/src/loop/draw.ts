import {
  CARD_SIZES,
  cardSizeOf,
  centreOf,
  place,
  placeCentred,
  type CardShape,
  type Item,
  type PrintDocument,
  type PrintOptions,
} from '@deckwright/layout';
import type { Design, Studio } from '../drawing/design';
import { faceAt, facesOf } from '../drawing/faces-of';
import { keyDocument, tablePages } from '../drawing/key-pages';
import { fitIn, label, penFor, type DrawableFit } from '../drawing/lettering';
import { patternedBack } from '../drawing/patterned-back';
import { frameOf, WHITE } from '../drawing/shapes';
import { at } from '../lists';
import type { Options } from './options';
import { drawBlank, hueOf, planCard } from './plan';

export function cardShape(print: PrintOptions): CardShape {
  return cardSizeOf(print, CARD_SIZES.POKER);
}

export function design(studio: Studio<Options>): Design {
  const { cards, card, options, markSize, pen } = studio;
  const plan = planCard(card, markSize);
  const { unit, banner, halves } = plan;
  const phrases = [options.answerPhrase, options.questionPhrase];
  // Shaping refuses a phrase that cannot be printed now, and not halfway through the job.
  for (const phrase of phrases) pen.measurer.shape(phrase.replace(/\s+/g, ' '), pen);

  const middle = centreOf(banner);
  const startRoom = { ...banner, x: middle.x - 13 * unit, width: 26 * unit };
  const start = label(
    options.startLabel,
    { ...pen, bold: true, colour: WHITE },
    4.8 * unit,
    startRoom,
  );
  const fitted = (index: number): DrawableFit[] =>
    halves.map(({ face }, n) => fitIn(studio, faceAt(cards, index, n), { ...face, padding: unit }));
  const drawFront = (index: number): Item[] => {
    const isStart = index === 0;
    const words = fitted(index).flatMap((fit, n) => {
      const phrasePen = { ...penFor(studio, fit.face), bold: true, colour: hueOf(isStart).strong };
      const { phrase, face } = at(halves, n);
      return [label(at(phrases, n), phrasePen, 4.8 * unit, phrase), place(fit.draw(), face)];
    });
    return [...drawBlank(plan, isStart), ...(isStart ? [start] : []), ...words];
  };

  const twoSided = options.backs !== 'NONE';
  const markCentre = {
    x: banner.x + banner.width - markSize / 2 - 2.5 * unit,
    y: middle.y + unit / 3,
  };
  return {
    twoSided,
    draw: (index, mark) => ({
      front: frameOf(card, [...drawFront(index), placeCentred(mark, markCentre)]),
      back: twoSided ? patternedBack(card, mark) : undefined,
    }),
    fitsOn: fitted,
  };
}

export function drawKey(studio: Studio): PrintDocument {
  const advice =
    'Each question and its answer, from the start card. The last answer is on the start card.';
  const lines = studio.key.map(facesOf);
  return keyDocument(
    studio,
    tablePages(studio, { heading: 'Loop cards: the order', advice, lines }),
  );
}
