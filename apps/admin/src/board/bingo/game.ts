import type { Face } from '@deckwright/deck';
import { toFace } from '@/api/face';
import { SizedFace } from '@/api/face-fragments';
import { graphql, type ResultOf } from '@/api/graphql';
import { texts } from '../texts';
import type { Cells, Rules } from './claim';

export const GameToCall = graphql(
  `
    query GameToCall($id: ID!) {
      generationJob(id: $id) {
        title
        seed
        deckId
        bingo {
          kind
          columns
          cards
          calls {
            letter
            saidLanguage
            answerLanguage
            said {
              ...SizedFace
            }
            answer {
              ...SizedFace
            }
          }
        }
      }
    }
  `,
  [SizedFace],
);

type Printed = NonNullable<NonNullable<ResultOf<typeof GameToCall>['generationJob']>['bingo']>;

export interface Shown {
  face: Face;
  language?: string;
  pictureUrl?: string;
}

export interface Call {
  said: Shown;
  /** What is on the cards. */
  covered: Shown;
  /** Whether that is something else than what is said. */
  hasAnswer: boolean;
}

export interface Game extends Rules {
  calls: Call[];
  cards: Cells[];
}

function shown(face: Face, language: string | null): Shown {
  const pictureUrl = face.picture ? `/pictures/${face.picture.id}` : undefined;
  return { face, pictureUrl, language: language ?? undefined };
}

export function gameOf({ calls, ...game }: Printed): Game {
  return {
    ...game,
    calls: calls.map(({ said, answer, letter, saidLanguage, answerLanguage }) => {
      const spoken = letter ? { text: texts.ball({ letter, number: said.text ?? '' }) } : said;
      return {
        said: shown(toFace(spoken), saidLanguage),
        covered: shown(toFace(answer ?? said), answer ? answerLanguage : saidLanguage),
        hasAnswer: answer !== null,
      };
    }),
  };
}
