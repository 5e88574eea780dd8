import type { Message } from '@deckwright/deck';
import { bingo } from './bingo';
import { crossword } from './crossword';
import { dominoes } from './dominoes';
import { flashcards } from './flashcards';
import { jigsaw } from './jigsaw';
import { loop } from './loop';
import { memory } from './memory';
import type { Printable } from './printable';
import { sentences } from './sentences';
import { sort } from './sort';
import { symbolMatch } from './symbol-match';
import { testPaper } from './test-paper';
import { wordList } from './word-list';
import { wordSearch } from './word-search';

/** The one list. A name here is a field of the API's `GameInput`, and is stored in jobs. */
const printables = {
  flashcards,
  memory,
  symbolMatch,
  bingo,
  loop,
  dominoes,
  jigsaw,
  sort,
  sentences,
  wordList,
  test: testPaper,
  wordSearch,
  crossword,
};

export type GameName = keyof typeof printables;

export const GAME_NAMES = Object.keys(printables) as GameName[];

/** Exactly one field is set. Within it, null or undefined means the default. */
export type GameInput = { [Name in GameName]?: object | null };

export function gameNamed(name: GameName): Printable {
  return printables[name];
}

/** "symbol match", "90-ball bingo". The options are those of a deal, or none. */
export function nameOfGame(name: GameName, options: object): Message {
  return gameNamed(name).name(options);
}

export const WARNING_CODES = [
  'TEXT_TRUNCATED',
  'TEXT_SMALL',
  'PICTURE_LOW_RESOLUTION',
  'CARDS_LEFT_OUT',
  'FEWER_CARDS',
  'CARDS_CLASH',
  'LOOK_ALIKE',
  'NEAR_PAPER_EDGE',
  ...GAME_NAMES.flatMap((name) => gameNamed(name).warningCodes ?? []),
];
