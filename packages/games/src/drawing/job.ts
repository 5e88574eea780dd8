import type { Warning, Wording } from '@deckwright/deck';
import type {
  CardDocument,
  CardShape,
  Credits,
  FittedFace,
  Mm,
  Pen,
  PrintDocument,
  PrintOptions,
  SilhouetteOf,
} from '@deckwright/layout';
import type { FaceAt } from '../dealing/face-list';
import type { DealtFace } from '../deck/deck';
import type { Rules } from './rules';

/** All that a printable draws with. */
export interface PrintJob<Options = unknown, Content = unknown> {
  title: string;
  seed: string;
  sets: number;
  options: Options;
  content: Content;
  faceAt: FaceAt;
  print: PrintOptions;
  pen: Pen;
  wording: Wording;
  silhouetteOf: SilhouetteOf;
  rules?: Rules;
  /** To print as a QR code, where the printable `takesLink`. Never on a key. */
  linkAddress?: string | null;
  credits?: Credits;
}

/** A job whose pages are cut into cards. */
export interface CardJob<Options = unknown, Content = unknown> extends PrintJob<Options, Content> {
  card: CardShape;
  /** The square that each card must leave free for the mark of its set; 0 with one set. */
  markSize: Mm;
}

export interface Layout {
  /** Every set, one after another. */
  document: PrintDocument | CardDocument;
  /** The teacher's key or call sheet, where there is one. */
  key(): PrintDocument | null;
  /** The sheets that other options would take, found without drawing. Throws a Refusal if none can. */
  sheetCountWith(print: PrintOptions): number;
  /** What fitting and placing everything shows. The warnings of dealing are in the deal. */
  warnings(): Warning[];
}

/** How one face came out in one place. */
export interface Fit extends Omit<FittedFace, 'draw'> {
  face: DealtFace;
}
