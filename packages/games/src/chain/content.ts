import type { FaceId } from '../dealing/face-list';

export interface Turn {
  question: FaceId;
  answer: FaceId;
}

/** From Start to Finish, the first card has no answer and the last no question. */
export interface Link {
  question: FaceId | null;
  answer: FaceId | null;
}

/** One loop or line, as loop cards and dominoes both are. */
export interface Chain {
  /** In print order, the start first. Each has one pair's answer and the next pair's question. */
  cards: Link[];
  /** Each question with its own answer, as played. */
  turns: Turn[];
}

export function chainEntries({ cards, turns }: Chain): {
  cards: (FaceId | null)[][];
  key: FaceId[][];
} {
  return {
    cards: cards.map(({ answer, question }) => [answer, question]),
    key: turns.map(({ question, answer }) => [question, answer]),
  };
}
