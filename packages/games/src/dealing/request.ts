import type { Message, Warning } from '@deckwright/deck';
import type { PrintOptions } from '@deckwright/layout';
import type { ClashPolicy } from '../deck/clashes';
import type { DealtFace, Row, Supply } from '../deck/deck';
import type { Chance } from './chance';
import type { FaceId } from './face-list';

/** What a teacher asked for. */
export interface DealRequest<Options> {
  rows: readonly Row[];
  supply: Supply;
  options: Options;
  clashes: ClashPolicy;
  sets: number;
}

/** All that a printable deals with. */
export interface Dealer {
  chance: Chance;
  /** Adds a face to the deal, unless it is there. */
  idOf(face: DealtFace): FaceId;
}

export interface Dealt<Options, Content> {
  content: Content;
  /** The options that the teacher left to the game, as it settled them. */
  settled?: Partial<Options>;
  warnings: readonly Warning[];
}

export interface Assessment {
  /** Whether the deck makes the game as it stands. */
  ready: boolean;
  /** One short line: what the deck makes, or what is missing. */
  summary: Message;
}

/** Where options other than the defaults suit a deck and a class. */
export interface Suggestion<Options> {
  options?: Partial<Options>;
  print?: Partial<PrintOptions>;
}
