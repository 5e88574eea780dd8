import type { Catalogue, Face, Message, Side } from '@deckwright/deck';
import type { z } from 'zod';
import type { FaceAt, FaceId } from './dealing/face-list';
import type { Assessment, Dealer, DealRequest, Dealt, Suggestion } from './dealing/request';
import type { ClashRule } from './deck/clashes';
import type { Row } from './deck/deck';
import type { Layout, PrintJob } from './drawing/job';
import type { Rules } from './drawing/rules';

/** What a screen must know of a printable to offer the right choices. */
export interface Traits {
  /** Where it is listed. */
  group: 'CARDS' | 'GAMES' | 'WORKSHEETS';
  needsDeck: boolean;
  /** Whether it is cut into cards, and so has a card size and cut marks. */
  isCut: boolean;
  /** Whether its cards always share their cuts, so that packing and gutter change nothing. */
  sharesCuts: boolean;
  hasBacks: boolean;
  /** Whether another seed gives another deal. */
  isShuffled: boolean;
  /** Whether it can print cards that share a side. */
  mayKeepClashes: boolean;
  /** The print options that not every printable follows. */
  heeds: readonly ('style' | 'fontSize' | 'landscape')[];
  /** Whether it follows `fillCard`. */
  canFill: boolean;
  /** Whether it follows `linkId`. */
  takesLink: boolean;
  /** The sides that pupils see before they answer, whose hints could give the answer away. */
  questionSides: readonly Side[];
  /** The sizes that it comes in, each with the different words that it needs. */
  sizes: readonly { size: number; needs: number }[];
}

/** A face of the deck, a part of one, a text of the printable's own such as a bingo number, or a blank. */
export type Entry = FaceId | Face | string | null;

/** Something to print from a deck. `Content` is plain JSON, and names faces by their IDs. */
export interface Printable<Options = object, Content = unknown> {
  /** The one declaration of the options. Its titles and descriptions make the API's input type. */
  options: z.ZodObject & z.ZodType<Options>;
  /** Defaults that print, and so follow the language of the paper. */
  wordedDefaults?: { [Name in keyof Options]?: Message };
  catalogue: Catalogue;
  /** As it is called within a sentence. */
  name(options: Partial<Options>): Message;
  /** Where it differs from a shuffled, one-sided card game that needs a deck and heeds nothing. */
  traits(options: Options): Partial<Traits>;
  /** Every reason for which it may throw CARDS_CLASH, so that the editor can mark the cards. */
  clashRules: readonly ClashRule[];
  /** Those that only it gives. */
  warningCodes?: readonly string[];
  /** Of the game as `suggest` starts it. May throw the CARDS_CLASH Refusal that dealing would. */
  assess(rows: readonly Row[], pupils: number | undefined): Assessment;
  /** What the app starts from. It is quick, takes any rows, and deals whenever the defaults do. */
  suggest?(rows: readonly Row[], pupils: number | undefined): Suggestion<Options>;
  /** Throws a Refusal when the request cannot be met. */
  deal(request: DealRequest<Options>, dealer: Dealer): Dealt<Options, Content>;
  /** Shares no code with `deal`. Says what it checked, or throws a VerificationFailure. */
  verify(content: Content, faceAt: FaceAt, request: DealRequest<Options>): Message[];
  /** What each card of one set shows, in print order, and each line of the key. */
  entries(content: Content): { cards: Entry[][]; key: Entry[][] };
  /** For the card that `rulesCard` adds. Every game has them. */
  rules?(options: Options): Rules;
  /** Does no work for any one page until that page is asked for. */
  layOut(job: PrintJob<Options, Content>): Layout | Promise<Layout>;
}
