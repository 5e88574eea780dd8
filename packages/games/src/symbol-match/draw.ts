import {
  cardSizeOf,
  LOW_DPI,
  MM_PER_INCH,
  placeCentred,
  SAFE_MARGIN,
  type CardShape,
  type Colour,
  type Item,
  type Mm,
  type Point,
  type PrintOptions,
} from '@deckwright/layout';
import { Chance } from '../dealing/chance';
import type { Design, Fit, Studio } from '../drawing/design';
import { facesOf } from '../drawing/faces-of';
import { patternedBack } from '../drawing/patterned-back';
import { frameOf, HUES } from '../drawing/shapes';
import { at } from '../lists';
import type { Options } from './options';
import type { Body } from './packing/body';
import { GAP } from './packing/contacts';
import { pack } from './packing/pack';
import { Room } from './packing/room';
import {
  crowding,
  dealSteps,
  largestScale,
  legibleScale,
  piecesOf,
  SMALLEST_POINTS,
} from './sizes';
import { symbolsOf, type CardSymbol } from './symbol';

export function cardShape(print: PrintOptions, { shape }: Options): CardShape {
  const size = cardSizeOf(print, { width: 85, height: 85 });
  const diameter = Math.min(size.width, size.height);
  return shape === 'ROUND' ? { width: diameter, height: diameter, round: true } : size;
}

/** From the card's centre: at the bottom of a round card, and in the corner of any other. */
function markCentre({ width, height, round }: CardShape, markSize: Mm): Point {
  const inwards = SAFE_MARGIN + markSize / 2;
  return { x: round ? 0 : width / 2 - inwards, y: height / 2 - inwards };
}

function roomOn(card: CardShape, markSize: Mm): Room {
  // A little more than the safe margin allows for ink spread.
  const edge = SAFE_MARGIN + 0.3;
  const reserved =
    markSize > 0 ? { ...markCentre(card, markSize), radius: markSize / 2 + GAP } : null;
  return new Room(card.width / 2 - edge, card.height / 2 - edge, card.round === true, reserved);
}

function drawSymbol(symbol: CardSymbol, body: Body, colour: Colour, card: CardShape): Item {
  const { centre } = symbol.outline;
  const [cos, sin] = [body.cos * body.scale, body.sin * body.scale];
  const x = card.width / 2 + body.x - (cos * centre.x - sin * centre.y);
  const y = card.height / 2 + body.y - (sin * centre.x + cos * centre.y);
  const [a, b] = [cos / symbol.cell, sin / symbol.cell];
  return { kind: 'frame', frame: symbol.draw(colour), matrix: [a, b, -b, a, x, y] };
}

function fitAt({ face, fontSize, cell, width }: CardSymbol, scale: number): Fit {
  const enlarged = scale / cell;
  return {
    face,
    fontSize: fontSize && fontSize * enlarged,
    truncated: false,
    pictureDpi: face.picture && (face.picture.width * MM_PER_INCH) / (width * enlarged),
  };
}

/** Whether a card is sure to deserve no warning, so that a preview need not pack it to find out. */
function isRoomy(symbols: CardSymbol[], room: Room): boolean {
  const isEasy = (symbol: CardSymbol): boolean =>
    symbol.outline.length * legibleScale(symbol) < 0.55 * room.span &&
    (fitAt(symbol, largestScale(symbol, room)).pictureDpi ?? LOW_DPI) >= LOW_DPI;
  return crowding(symbols, room) < 0.4 && symbols.every(isEasy);
}

/** A word's colour changes from card to card, so players must read it. */
const INKS = Object.values(HUES).map((hue) => hue.strong);

export async function design(studio: Studio<Options>): Promise<Design> {
  const { card, deal, markSize, options } = studio;
  const symbols = await symbolsOf(studio);
  const cards = studio.cards.map((faces) =>
    facesOf(faces).flatMap((face) => symbols.get(face) ?? []),
  );
  const steps = dealSteps(cards, new Chance(deal.seed, 'sizes'));
  const room = roomOn(card, markSize);

  // Each card has its own stream of chance, so it packs alike in a preview and in the whole PDF.
  const packed: Body[][] = [];
  const bodiesOn = (index: number): Body[] =>
    (packed[index] ??= pack(
      piecesOf(at(cards, index), at(steps, index), room),
      room,
      new Chance(deal.seed, `packing ${index}`),
    ));

  const { x, y } = markCentre(card, markSize);
  const twoSided = options.backs !== 'NONE';
  return {
    twoSided,
    smallestPoints: SMALLEST_POINTS,
    draw: (index, mark) => {
      const inks = new Chance(deal.seed, `inks ${index}`).shuffled(INKS);
      const drawn = bodiesOn(index).map((body, n) =>
        drawSymbol(at(at(cards, index), n), body, at(inks, n % inks.length), card),
      );
      const marked = placeCentred(mark, { x: card.width / 2 + x, y: card.height / 2 + y });
      return {
        front: frameOf(card, [...drawn, marked]),
        back: twoSided ? patternedBack(card, mark) : undefined,
      };
    },
    fitsOn: (index) => {
      const shown = at(cards, index);
      if (isRoomy(shown, room)) return [];
      return bodiesOn(index).map((body, n) => fitAt(at(shown, n), body.scale));
    },
  };
}
