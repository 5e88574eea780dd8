import { BLANK_FACE, type Face } from '@deckwright/deck';
import type { Deal } from '../dealing/deal';
import { at } from '../lists';
import type { Content } from './content';
import { columnLetters } from './heading';
import type { Options } from './options';

export type SpokenFace = Face & { language: string | null };

export interface BingoCall {
  said: SpokenFace;
  /** What the players cover, where that is something else. */
  answer: SpokenFace | null;
  /** Of its column, where the call sheet has one. */
  letter: string | null;
}

/** A printed game, as its caller needs it. */
export interface CalledGame {
  kind: Content['kind'];
  columns: number;
  calls: BingoCall[];
  /** Row by row, the place in `calls` of the one that covers each cell. Null is blank or free. */
  cards: (number | null)[][];
}

function withPlaces(cards: (number | null)[][], covered: number[]): CalledGame['cards'] {
  const places = new Map(covered.map((held, place) => [held, place]));
  // A cell that no call covers is never taken for a free one.
  return cards.map((cells) =>
    cells.map((held) => (held === null ? null : (places.get(held) ?? covered.length))),
  );
}

export function calledGame({ content, faces }: Deal, options: object): CalledGame {
  const bingo = content as Content;
  const { kind } = bingo;
  const columns = kind === 'BALL_90' ? 9 : Math.sqrt(at<unknown[]>(bingo.cards, 0).length);
  if (bingo.kind === 'WORDS') {
    const calls = bingo.calls.map(({ said, covered }) => ({
      said: at(faces, said),
      answer: said === covered ? null : at(faces, covered),
      letter: null,
    }));
    const covered = bingo.calls.map((call) => call.covered);
    return { kind, columns, calls, cards: withPlaces(bingo.cards, covered) };
  }
  const letters = columnLetters(options as Options);
  const calls = bingo.calls.map((number) => ({
    said: { ...BLANK_FACE, text: String(number), language: null },
    answer: null,
    letter: letters?.[Math.floor((number - 1) / 15)] ?? null,
  }));
  return { kind, columns, calls, cards: withPlaces(bingo.cards, bingo.calls) };
}
