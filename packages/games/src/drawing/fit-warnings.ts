import {
  LOW_DPI,
  MM_PER_PT,
  MM_PER_PX,
  SMALL_FONT_SIZE,
  TOLERANCE,
  type Fix,
  type Warning,
} from '@deckwright/layout';
import { nameDealtFace } from '../deck/naming';
import { listed } from '../wording';
import type { Design, Fit } from './design';

const POINTS_PER_PX = MM_PER_PX / MM_PER_PT;

/** One warning for each kind of trouble, naming every card that has it. */
export function fitWarnings(design: Design, biggerCard: () => Fix[]): Warning[] {
  const fits = design.fits();
  const smallest = design.smallestPoints ?? SMALL_FONT_SIZE * POINTS_PER_PX;
  const warn = (
    code: Warning['code'],
    applies: (fit: Fit) => boolean,
    say: (names: string) => string,
  ): Warning[] => {
    const byCard = new Map(fits.filter(applies).map(({ face }) => [face.origin?.cardId, face]));
    const faces = [...byCard.values()].sort((a, b) => (a.origin?.row ?? 0) - (b.origin?.row ?? 0));
    if (faces.length === 0) return [];
    const cardIds = faces.flatMap((face) => face.origin?.cardId ?? []);
    const fixes = code === 'PICTURE_LOW_RESOLUTION' ? [] : biggerCard();
    return [{ code, message: say(listed(faces, nameDealtFace)), cardIds, fixes }];
  };
  return [
    ...warn(
      'TEXT_TRUNCATED',
      (fit) => fit.truncated,
      (names) => `The text is cut short on ${names}. Shorten it, or use a bigger card.`,
    ),
    ...warn(
      'TEXT_SMALL',
      ({ fontSize, truncated }) =>
        !truncated && fontSize !== null && fontSize * POINTS_PER_PX < smallest - TOLERANCE,
      (names) =>
        `The text is smaller than ${Math.round(smallest)} pt on ${names}. Shorten it, or use a bigger card.`,
    ),
    ...warn(
      'PICTURE_LOW_RESOLUTION',
      ({ pictureDpi }) => pictureDpi !== null && pictureDpi < LOW_DPI,
      (names) =>
        `The picture will look blurred on ${names}. Use a larger picture, or a smaller card.`,
    ),
  ];
}
