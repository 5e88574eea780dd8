import type { Message, Warning } from '@deckwright/deck';
import type { DealtFace } from '../deck/deck';

/** Raised whenever a seed stops giving the deal that it gave before. */
export const GENERATOR_VERSION = 3;

/** Raised, with a migration of the stored deals, whenever their shape or a content's changes. */
export const DEAL_VERSION = 2;

/** A dealt and verified game. It is plain JSON, and prints without the decks that it came from. */
export interface Deal<Name extends string = string, Options = object, Content = unknown> {
  version: typeof DEAL_VERSION;
  generatorVersion: number;
  title: string;
  seed: string;
  game: Name;
  /** Those given, with the defaults and whatever the game settled. */
  options: Options;
  /** How many copies print, each with its own mark. */
  sets: number;
  decks: { title: string }[];
  /** Each face once, however often it is shown. */
  faces: DealtFace[];
  /** One set, in the printable's own terms. */
  content: Content;
  warnings: Warning[];
  /** What the verifier checked. */
  checks: Message[];
}
