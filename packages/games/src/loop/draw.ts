import {
  boxOf,
  CARD_SIZES,
  cardSizeOf,
  centreOf,
  circlePath,
  inset,
  linePath,
  place,
  placeCentred,
  polygonPath,
  rectanglePath,
  SAFE_MARGIN,
  type Box,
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
import {
  border,
  clipped,
  filled,
  frameOf,
  HUES,
  splitDown,
  starPath,
  stroked,
  WHITE,
} from '../drawing/shapes';
import type { Options } from './options';

export function cardShape(print: PrintOptions): CardShape {
  return cardSizeOf(print, CARD_SIZES.POKER);
}

export function design(studio: Studio<Options>): Design {
  const { cards, card, options, markSize, pen } = studio;
  // Shaping refuses a phrase that cannot be printed now, not halfway through the job.
  for (const phrase of [options.answerPhrase, options.questionPhrase, options.startLabel]) {
    pen.measurer.shape(phrase.replace(/\s+/g, ' '), pen);
  }
  const safe = inset(boxOf(card), SAFE_MARGIN);
  const unit = Math.min(safe.width / 57, safe.height / 70);
  const radius = 4 * unit;
  const [banner, body] = splitDown(safe, Math.max(7.5 * unit, markSize + unit));
  const [upper, lower] = splitDown(body, body.height * 0.48);
  const [answerPhrase, answerRoom] = splitDown(inset(upper, 2 * unit), 7 * unit);
  const [questionPhrase, questionRoom] = splitDown(inset(lower, 2 * unit), 10 * unit);

  const fitted = (index: number): [DrawableFit, DrawableFit] => [
    fitIn(studio, faceAt(cards, index, 0), {
      ...answerRoom,
      height: answerRoom.height - 2 * unit,
      padding: unit / 2,
    }),
    fitIn(studio, faceAt(cards, index, 1), { ...questionRoom, padding: unit / 2 }),
  ];

  const drawFront = (index: number): Item[] => {
    const isStart = index === 0;
    const { strong, pale } = isStart ? HUES.red : HUES.teal;
    const [answer, question] = fitted(index);
    const phrase = (text: string, { face }: DrawableFit, box: Box): Item =>
      label(text, { ...penFor(studio, face), bold: true, colour: strong }, 4.8 * unit, box);
    const joint = { x: card.width / 2, y: lower.y };
    const arrow = [
      [-1.5, -0.8],
      [1.5, -0.8],
      [0, 1.5],
    ] as const;
    return [
      clipped(card, rectanglePath(safe, radius), [
        filled(rectanglePath(lower), pale),
        filled(rectanglePath(banner), isStart ? strong : pale),
      ]),
      ...(isStart ? startBanner() : chainLinks()),
      border(safe, radius, strong, (isStart ? 1.2 : 0.6) * unit),
      stroked(
        linePath(
          { ...joint, x: safe.x + unit / 2 },
          { ...joint, x: safe.x + safe.width - unit / 2 },
        ),
        strong,
        0.4 * unit,
      ),
      filled(circlePath(joint, 2.8 * unit), strong),
      filled(
        polygonPath(arrow.map(([x, y]) => ({ x: joint.x + x * unit, y: joint.y + y * unit }))),
        WHITE,
      ),
      phrase(options.answerPhrase, answer, answerPhrase),
      place(answer.draw(), answerRoom),
      phrase(options.questionPhrase, question, splitDown(questionPhrase, 3 * unit)[1]),
      place(question.draw(), questionRoom),
    ];
  };

  const middle = { ...centreOf(banner), y: centreOf(banner).y + 0.3 * unit };
  const startBanner = (): Item[] => {
    const room = { ...banner, x: middle.x - 14 * unit, width: 28 * unit };
    return [
      ...[-17, 17].map((x) =>
        filled(starPath({ ...middle, x: middle.x + x * unit }, 2.3 * unit), WHITE),
      ),
      label(options.startLabel, { ...pen, bold: true, colour: WHITE }, 4.8 * unit, room),
    ];
  };
  const chainLinks = (): Item[] =>
    [-2, -1, 0, 1, 2].map((link) => {
      const ring = circlePath({ ...middle, x: middle.x + link * 2.7 * unit }, 1.8 * unit);
      return stroked(ring, HUES.teal.strong, 0.35 * unit);
    });

  const twoSided = options.backs !== 'NONE';
  const markCentre = { x: safe.x + safe.width - markSize / 2 - 2 * unit, y: middle.y };
  return {
    twoSided,
    draw: (index, mark) => ({
      front: frameOf(card, [...drawFront(index), placeCentred(mark, markCentre)]),
      back: twoSided ? patternedBack(card, mark) : undefined,
    }),
    fits: () => cards.flatMap((_, index) => fitted(index)),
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
