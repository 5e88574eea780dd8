import type { Fix, Message, Value, Warning } from '@deckwright/deck';
import {
  LOW_DPI,
  MM_PER_PT,
  MM_PER_PX,
  SMALL_FONT_SIZE,
  TOLERANCE,
  type PrintOptions,
} from '@deckwright/layout';
import { byOrigin, cardIdsOf, type DealtFace } from '../deck/deck';
import { listed, nameDealtFace } from '../deck/naming';
import type { Fit } from './job';
import { say } from './messages';

const POINTS_PER_PX = MM_PER_PX / MM_PER_PT;

interface Trouble {
  code: Warning['code'];
  applies(fit: Fit): boolean;
  message(values: { faces: Value }): Message;
}

export function isSmallerThan(points: number, { fontSize }: Fit): boolean {
  return fontSize !== null && fontSize * POINTS_PER_PX < points - TOLERANCE;
}

function troubles(smallestPoints: number): Trouble[] {
  return [
    {
      code: 'TEXT_TRUNCATED',
      applies: (fit) => fit.truncated,
      message: say.truncated,
    },
    {
      code: 'TEXT_SMALL',
      applies: (fit) => !fit.truncated && isSmallerThan(smallestPoints, fit),
      message: ({ faces }) => say.small({ faces, points: Math.round(smallestPoints) }),
    },
    {
      code: 'PICTURE_LOW_RESOLUTION',
      applies: ({ pictureDpi }) => pictureDpi !== null && pictureDpi < LOW_DPI,
      message: say.blurred,
    },
  ];
}

/** Text that has the font size asked for is never too small. */
export function usualSmallestPoints({ fontSize }: PrintOptions): number {
  return Math.min(fontSize, SMALL_FONT_SIZE) * POINTS_PER_PX;
}

/** Gives the fits of each card in turn, so that a long job holds few. */
export function* fitsOfEach<Card>(
  cards: readonly Card[],
  fitsOn: (card: Card) => Fit[],
): Generator<Fit> {
  for (const card of cards) yield* fitsOn(card);
}

/** One warning for each kind of trouble, naming every card of the deck that has it. */
export function fitWarnings(
  fits: Iterable<Fit>,
  smallestPoints: number,
  moreRoom: () => Fix[],
): Warning[] {
  const kinds = troubles(smallestPoints).map((trouble) => ({
    ...trouble,
    byCard: new Map<string, DealtFace>(),
  }));
  for (const fit of fits) {
    for (const { applies, byCard } of kinds) {
      if (applies(fit)) byCard.set(fit.face.origin.cardId, fit.face);
    }
  }
  return kinds
    .filter(({ byCard }) => byCard.size > 0)
    .map(({ code, message, byCard }) => {
      const faces = [...byCard.values()].sort(byOrigin);
      return {
        code,
        message: message({ faces: listed(faces, nameDealtFace) }),
        cardIds: cardIdsOf(faces),
        fixes: code === 'PICTURE_LOW_RESOLUTION' ? [] : moreRoom(),
      };
    });
}
