import type { CardShape } from '../cards/card-shape';
import type { PrintDocument } from '../document';
import type { Frame } from '../frame';
import type { Mm } from '../lengths';
import type { Duplex } from '../options';
import type { Position } from './mirror';
import type { SheetSide } from './paginate';

/** Frames at the card's trimmed size. A background may run out into the bleed. */
export interface CardFrames {
  front: Frame;
  back?: Frame;
}

/** The steps from a page's number to its frame. `page` takes them, and so does the PDF. */
export interface SheetSteps {
  /** Pagination: the sheet that a page is on, and its side. */
  sideOf(page: number): SheetSide;
  /** Where the cards lie on the front of a full sheet. */
  fronts: readonly Position[];
  /** Where a back must lie to be behind its front. */
  mirror(front: Position): Position;
  /** The cards of a sheet, their text fitted by the 85% rule. */
  fitCards(sheet: number): CardFrames[];
  /** The page: one side of each card in its position, the marks to cut by, and the label. */
  arrange(cards: CardFrames[], positions: readonly Position[], sheetSide: SheetSide): Frame;
}

/** Where a document's sheets lie in a longer one, whose numbers and instructions their labels give. */
export interface Numbering {
  duplex: Duplex | null;
  /** Those that print, which may be only some of the game's. */
  sheetCount: number;
  /** The first that prints, counted from 0. */
  firstSheet: number;
  sheetsInGame: number;
  sheetsBefore: number;
}

/** Sheets that are cut into cards. */
export interface CardDocument extends PrintDocument {
  steps: SheetSteps;
  cardsPerSheet: number;
  shape: CardShape;
  bleed: Mm;
  /** From the paper's edge to the nearest cut: negative where a card runs over it. */
  clearance: { front: Mm; back: Mm };
  cardCount: number;
  /** For cards that leave as files, without their sheets. */
  credits?: string;
  /** Counted from 0. */
  card(index: number): CardFrames;
  renumbered(numbering: Numbering): CardDocument;
}

export function isCardDocument(document: PrintDocument): document is CardDocument {
  return 'steps' in document;
}
