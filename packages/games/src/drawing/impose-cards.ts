import { Refusal, type Fix } from '@deckwright/deck';
import {
  edgeWarnings,
  impose,
  requireBacksOnPaper,
  type CardDocument,
  type CardFrames,
  type CardShape,
  type Frame,
  type PrintDocument,
  type PrintOptions,
} from '@deckwright/layout';
import { fitWarnings, usualSmallestPoints } from './fit-warnings';
import type { CardJob, Fit, Layout, PrintJob } from './job';
import { say } from './messages';
import { requireFewEnoughPages } from './require-printable';
import { drawRulesCard } from './rules-card';
import { drawSetMark, markSizeFor } from './set-mark';

/** One copy of a game. */
export interface CardSet {
  /** Counted from 0. */
  number: number;
  /** Empty with one set. */
  mark: Frame;
}

export interface CardDesign {
  /** In one set. */
  cardCount: number;
  twoSided: boolean;
  /** Which of the `partCount` parts a card is in, counted from 0. */
  partOf?(index: number): number;
  draw(index: number, set: CardSet): CardFrames;
  /** Every face that may deserve a warning, as it came out. */
  fits(): Iterable<Fit>;
  /** Where the game needs larger text than the usual 12 px. */
  smallestPoints?: number;
}

export interface Cards<Options, Content> {
  /** The card that the print options ask for, or else the game's own. */
  shape(print: PrintOptions): CardShape;
  /** Where one copy is several sets that differ, each with a mark of its own. */
  partCount?: number;
  /** Does no work for any one card until that card is asked for. */
  design(job: CardJob<Options, Content>): CardDesign | Promise<CardDesign>;
  /** Neighbours on a sheet share their cuts, whatever the packing. */
  sharesCuts?: boolean;
  key?(job: PrintJob<Options, Content>): PrintDocument;
}

/** The layout of a printable that is cut into cards: every set with its mark, on sheets. */
export async function imposeCards<Options, Content>(
  job: PrintJob<Options, Content>,
  cards: Cards<Options, Content>,
): Promise<Layout> {
  const { title, seed, sets, print, pen, wording, rules, credits } = job;
  const card = cards.shape(print);
  const { partCount = 1 } = cards;
  const isMarked = sets * partCount > 1;
  const markSize = isMarked ? markSizeFor(card) : 0;
  const design = await cards.design({ ...job, card, markSize });

  const { cardCount, twoSided } = design;
  const setOf = (index: number): CardSet => {
    const part = design.partOf?.(index % cardCount) ?? 0;
    const number = Math.floor(index / cardCount) * partCount + part;
    const mark = isMarked ? drawSetMark(number, markSize, pen) : { width: 0, height: 0, items: [] };
    return { number, mark };
  };
  const imposed = (shape: CardShape, options = print): CardDocument =>
    impose({
      ...{ title, seed, options, wording, twoSided, credits },
      measurer: pen.measurer,
      card: shape,
      sharesCuts: cards.sharesCuts,
      insert:
        rules && options.rulesCard ? { card: drawRulesCard(job, rules), copies: sets } : undefined,
      cardCount: cardCount * sets,
      draw: (index) => design.draw(index % cardCount, setOf(index)),
    });
  const tryOut = (shape: CardShape, options = print): CardDocument => {
    const tried = imposed(shape, options);
    requireFewEnoughPages(tried);
    requireBacksOnPaper(tried, options);
    return tried;
  };
  const document = imposed(card);
  return {
    document,
    key: () => cards.key?.(job) ?? null,
    sheetCountWith: (other) => tryOut(cards.shape(other), other).sheetCount,
    warnings: () => [
      ...fitWarnings(design.fits(), design.smallestPoints ?? usualSmallestPoints(print), () =>
        biggerCard(card, print, tryOut),
      ),
      ...edgeWarnings(document, print),
    ],
  };
}

/** Widths that fill a sheet of A4 well. */
const ROOMY_WIDTHS = [65, 100, 135, 190];

/** The next size up in the same proportions, if the paper holds it. */
function biggerCard(
  card: CardShape,
  print: PrintOptions,
  tryOut: (card: CardShape) => CardDocument,
): Fix[] {
  const width = ROOMY_WIDTHS.find((candidate) => candidate >= card.width * 1.15);
  if (width === undefined) return [];
  const height = Math.round((card.height * width) / card.width);
  let tried: CardDocument;
  try {
    tried = tryOut({ ...card, width, height });
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
  const [cardWidth, cardHeight] = print.landscape ? [height, width] : [width, height];
  const label =
    card.outline === 'circle'
      ? say.useRoundCards({ diameter: width })
      : say.useCards({ width, height });
  // One warning is not to be mended with another.
  const inwards = edgeWarnings(tried, print)[0]?.fixes?.[0]?.input.print ?? {};
  return [{ label, input: { print: { ...inwards, cardWidth, cardHeight } } }];
}
