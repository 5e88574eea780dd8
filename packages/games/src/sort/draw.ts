import {
  boxOf,
  cardSizeOf,
  inset,
  isIllustrated,
  place,
  placeCentred,
  polygonPath,
  rectanglePath,
  SAFE_MARGIN,
  type Item,
  type Size,
} from '@deckwright/layout';
import { hasPatternedBacks } from '../dealing/option-types';
import type { DealtFace } from '../deck/deck';
import { evenFitter } from '../drawing/even-size';
import { fitsOfEach } from '../drawing/fit-warnings';
import { imposeCards, type CardDesign } from '../drawing/impose-cards';
import type { CardJob, Layout, PrintJob } from '../drawing/job';
import { isOnlyEmoji, type DrawableFit } from '../drawing/lettering';
import { backInSet } from '../drawing/patterned-back';
import { border, filled, frameOf, HAIRLINE, hueAt } from '../drawing/shapes';
import { at, range } from '../lists';
import type { Content } from './content';
import { drawKey } from './draw-key';
import type { Options } from './options';

/** On A4: 21, 12 and 10 to a sheet. */
const FOR_WORDS = { width: 61, height: 35 };
const FOR_PICTURES = { width: 61, height: 61 };
const FOR_PHRASES = { width: 94, height: 48 };

const isLong = ({ text, hint }: DealtFace): boolean =>
  text.length + hint.length > 70 || /[\p{L}\p{M}]{23}/u.test(text);

function usualSize(faces: DealtFace[]): Size {
  if (faces.some(isLong)) return FOR_PHRASES;
  const isPicture = (face: DealtFace): boolean =>
    isIllustrated(face, FOR_PICTURES) || isOnlyEmoji(face.text);
  return faces.some(isPicture) ? FOR_PICTURES : FOR_WORDS;
}

function design(job: CardJob<Options, Content>): CardDesign {
  const { content, faceAt, card, options, markSize } = job;
  const headings = content.groups.map(({ heading }) => faceAt(heading));
  const cards = content.shuffled.map(faceAt);
  const safe = inset(boxOf(card), SAFE_MARGIN);
  const unit = Math.min(safe.width, safe.height, 40) / 29;
  const room = { ...safe, x: safe.x + markSize, width: safe.width - 2 * markSize };
  const fitHeading = evenFitter(job, headings, { ...room, padding: 4 * unit, bold: true });
  const fitCard = evenFitter(job, cards, { ...room, padding: 1.8 * unit, turnable: true });
  const fit = (index: number): DrawableFit =>
    index < headings.length
      ? fitHeading(at(headings, index))
      : fitCard(at(cards, index - headings.length));

  // Cards are all alike, so that no colour gives a group away.
  const plainCard = [border(safe, 2.5 * unit, HAIRLINE, 0.35)];
  const headingCard = (index: number): Item[] => {
    const { strong, pale } = hueAt(index);
    const [x, y] = [card.width / 2, safe.y + 2.3 * unit];
    const pointer = [
      { x: x - 2.6 * unit, y },
      { x: x + 2.6 * unit, y },
      { x, y: y + 2 * unit },
    ];
    return [
      filled(rectanglePath(safe, 3.5 * unit), strong),
      filled(rectanglePath(inset(safe, 2.4 * unit), 1.5 * unit), pale),
      filled(polygonPath(pointer), strong),
    ];
  };

  const cardCount = headings.length + cards.length;
  return {
    cardCount,
    twoSided: hasPatternedBacks(options),
    draw: (index, set) => {
      const isHeading = index < headings.length;
      const corner = SAFE_MARGIN + (isHeading ? 3 : 1) * unit + markSize / 2;
      return {
        front: frameOf(card, [
          ...(isHeading ? headingCard(index) : plainCard),
          place(fit(index).draw(), room),
          placeCentred(set.mark, { x: card.width - corner, y: card.height - corner }),
        ]),
        back: backInSet(card, options.backs, set),
      };
    },
    fits: () => fitsOfEach(range(cardCount), (index) => [fit(index)]),
  };
}

export function layOut(job: PrintJob<Options, Content>): Promise<Layout> {
  const { groups, shuffled } = job.content;
  const usual = usualSize([...groups.map(({ heading }) => heading), ...shuffled].map(job.faceAt));
  return imposeCards(job, { shape: (print) => cardSizeOf(print, usual), design, key: drawKey });
}
