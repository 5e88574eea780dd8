import type { Side, Wording } from '@deckwright/deck';
import { fromBehind, type CardShape } from '../cards/card-shape';
import { creditsInMargin, creditsPage, type Credits } from '../credits';
import { requirePage } from '../document';
import { placeCentred, type Frame, type Item } from '../frame';
import { centreOf, inset, UNPRINTABLE, type Box } from '../lengths';
import { PAPERS, type PrintOptions } from '../options';
import type { Measurer } from '../text/measurer';
import type { CardDocument, CardFrames, Numbering, SheetSteps } from './card-document';
import { CROP_MARK_LENGTH, cutMarks } from './cut-marks';
import { marginLabeller, type LabelFacts } from './margin-label';
import { frontPosition, mirror, type Position } from './mirror';
import { packSheet } from './pack-sheet';
import { packTogether } from './pack-together';
import { paginate, type SheetSide } from './paginate';
import { clearanceOf } from './paper-edge';
import { boundsOf } from './slot';
import { unfold } from './unfold';

/** Cards are cut from the front. Behind, the lines only show the fit, and a stray one stays faint. */
const CUT_LINES = {
  front: { colour: '#888888', width: 0.15 },
  back: { colour: '#d4d4d4', width: 0.1 },
} as const;

interface Imposition {
  title: string;
  seed: string;
  options: PrintOptions;
  measurer: Measurer;
  wording: Wording;
  card: CardShape;
  cardCount: number;
  /** With no backs, `options.duplex` plays no part. */
  twoSided: boolean;
  /** Called only for the cards of a page that is asked for. Counted from 0. */
  draw(index: number): CardFrames;
  /** Neighbours share their cuts, whatever the packing. */
  sharesCuts?: boolean;
  insert?: Insert;
  credits?: Credits;
}

/** A card that goes with the game but is not played. Its copies have a last sheet, with a bare back. */
interface Insert {
  card: Frame;
  copies: number;
}

/** Lays cards out on sheets. Throws a `Refusal` when not even one fits. */
export function impose(job: Imposition, numbering?: Numbering): CardDocument {
  const { title, options, card, cardCount, insert, credits } = job;
  const duplex = job.twoSided ? options.duplex : null;
  const fronts = job.sharesCuts
    ? packTogether(card, duplex === 'FOLD', options)
    : packSheet(card, duplex === 'FOLD', options).map(frontPosition);
  const positions = { front: fronts, back: fronts.map((front) => mirror(front, options)) };
  const perSheet = fronts.length;
  const cardSheets = Math.ceil(cardCount / perSheet);
  const paper = PAPERS[options.paper];
  const creditLine = credits && creditsInMargin(credits, paper, takenBy(fronts, options));
  const lastCredits = credits?.isRequired && !creditLine ? credits : undefined;
  const sheetsInGame = cardSheets + (insert ? 1 : 0) + (lastCredits ? 1 : 0);
  const { sheets, pageCount, sideOf, pagesOf } = paginate(sheetsInGame, duplex, options.sheets);
  const firstSheet = sheets[0] ?? 0;
  const countOn = (sheet: number): number =>
    sheet < cardSheets ? Math.min(perSheet, cardCount - sheet * perSheet) : 0;
  const alone = { duplex, sheetCount: sheets.length, firstSheet, sheetsInGame, sheetsBefore: 0 };
  const facts = { ...job, ...(numbering ?? alone) };
  const marks = {
    front: sheetMarker(facts, card, positions.front),
    back: sheetMarker(facts, fromBehind(card), positions.back),
  };

  // A sheet's back usually follows its front, and shows the same cards.
  let last: { sheet: number; cards: CardFrames[] } | undefined;
  function fitCards(sheet: number): CardFrames[] {
    if (last?.sheet !== sheet) {
      const [first, length] = [sheet * perSheet, countOn(sheet)];
      last = { sheet, cards: Array.from({ length }, (_, index) => job.draw(first + index)) };
    }
    return last.cards;
  }

  const steps: SheetSteps = {
    sideOf,
    fronts,
    mirror: (front) => mirror(front, options),
    fitCards,
    arrange(cards, places, sheetSide) {
      if (insert && sheetSide.sheet === cardSheets) return insertPage(facts, insert, sheetSide);
      const isFront = sheetSide.side === 'front';
      if (lastCredits && sheetSide.sheet >= cardSheets)
        return isFront ? creditsPage(lastCredits, paper) : { items: [], ...paper };
      const items = places.flatMap((position, slot): Item | [] => {
        const frames = cards[slot];
        const frame =
          frames &&
          (duplex === 'FOLD' ? unfold(frames, card, options.bleed) : frames[sheetSide.side]);
        return frame ? placeCentred(frame, centreOf(position), position.angle) : [];
      });
      items.push(...marks[sheetSide.side](sheetSide, cards.length));
      if (creditLine && isFront) items.push(creditLine);
      return { items, ...paper };
    },
  };

  function page(number: number): Frame {
    requirePage(number, pageCount);
    const sheetSide = sideOf(number);
    return steps.arrange(fitCards(sheetSide.sheet), positions[sheetSide.side], sheetSide);
  }

  // No sheet is fuller than the first.
  const clearanceOn = (side: Side) =>
    firstSheet < cardSheets
      ? clearanceOf(positions[side].slice(0, countOn(firstSheet)), options)
      : Infinity;
  return {
    title,
    duplex,
    cardsPerSheet: perSheet,
    sheetCount: sheets.length,
    pageCount,
    page,
    pagesOf,
    steps,
    credits: credits?.text,
    renumbered: (other) => impose(job, other),
    shape: card,
    bleed: options.bleed,
    clearance: {
      front: clearanceOn('front'),
      back: duplex === null || duplex === 'FOLD' ? Infinity : clearanceOn('back'),
    },
    cardCount: sheets.reduce((sum, sheet) => sum + countOn(sheet), 0),
    card: (index) =>
      job.draw((sheets[Math.floor(index / perSheet)] ?? 0) * perSheet + (index % perSheet)),
  };
}

function insertPage(
  job: Imposition & LabelFacts,
  { card, copies }: Insert,
  sheetSide: SheetSide,
): Frame {
  const options = { ...job.options, bleed: 0, margin: UNPRINTABLE };
  const places = packTogether(card, false, options);
  const used = sheetSide.side === 'front' ? places.slice(0, copies) : [];
  const duplex = job.duplex === 'FOLD' ? null : job.duplex;
  const marks = sheetMarker({ ...job, options, duplex }, card, places)(sheetSide, used.length);
  const cards = used.map((position) => placeCentred(card, centreOf(position)));
  return { items: [...cards, ...marks], ...PAPERS[options.paper] };
}

/** The part of a sheet that cards and their marks take. */
function takenBy(positions: Position[], { bleed, cutLines }: PrintOptions): Box {
  return inset(boundsOf(positions), bleed > 0 && cutLines ? -CROP_MARK_LENGTH : -0.2);
}

/** Gives what a page shows besides its cards: the marks to cut by, and the label. */
function sheetMarker(job: Imposition & LabelFacts, { outline }: CardShape, positions: Position[]) {
  const { bleed, cutLines, paper } = job.options;
  const label = marginLabeller(job, PAPERS[paper], takenBy(positions, job.options));
  const pathFor = (count: number) =>
    cutMarks(positions.slice(0, count), bleed, outline, job.duplex === 'FOLD');
  const fullSheet = pathFor(positions.length);
  return (sheetSide: SheetSide, count: number): Item[] => {
    if (!cutLines || count === 0) return label(sheetSide);
    const path = count === positions.length ? fullSheet : pathFor(count);
    return [{ kind: 'shape', path, stroke: CUT_LINES[sheetSide.side] }, ...label(sheetSide)];
  };
}
