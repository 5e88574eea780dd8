import { repeatableRequest } from '@/api/client';
import { graphql, type ResultOf } from '@/api/graphql';
import type { CardPicture } from '@/working-copy/model/card';
import type { CardWords, Wish } from '../wish';

const FoundFields = graphql(`
  fragment FoundFields on FoundPicture {
    key
    source
    deckTitle
    previewUrl
    picture {
      id
      url
    }
    notes {
      description
      credit
    }
  }
`);

export type Found = ResultOf<typeof FoundFields>;

const ProposePictures = graphql(
  `
    query ProposePictures($wish: PictureWishInput!, $cards: [CardWordsInput!]!) {
      pictureProposals(wish: $wish, cards: $cards) {
        arasaac
        pictures {
          ...FoundFields
        }
      }
    }
  `,
  [FoundFields],
);

export const SearchPictures = graphql(
  `
    query SearchPictures($wish: PictureWishInput!, $card: CardWordsInput!, $search: String!) {
      pictureSearch(wish: $wish, card: $card, search: $search) {
        arasaac
        pictures {
          ...FoundFields
        }
      }
    }
  `,
  [FoundFields],
);

const StoreFinds = graphql(`
  mutation StoreFinds($keys: [ID!]!) {
    foundPicturesStore(keys: $keys) {
      arasaac
      finds {
        key
        problem
        picture {
          id
          url
        }
      }
    }
  }
`);

const CARDS_IN_REQUEST = 25;
const FINDS_IN_REQUEST = 8;

export interface Progress {
  signal: AbortSignal;
  report(done: number): void;
}

export function hasFailed(arasaac: string): boolean {
  return arasaac === 'FAILED' || arasaac === 'TOO_SLOW';
}

export interface Proposals {
  /** One for each card. */
  pictures: (Found | null)[];
  lacksPictograms: boolean;
}

/** Once ARASAAC has been too slow it is asked no more, so that it costs one wait. */
export async function proposePictures(
  wish: Wish,
  cards: CardWords[],
  { signal, report }: Progress,
): Promise<Proposals> {
  const pictures: (Found | null)[] = [];
  const outcomes: string[] = [];
  for (let start = 0; start < cards.length; start += CARDS_IN_REQUEST) {
    report(start);
    const variables = {
      wish: { ...wish, mayAskArasaac: !outcomes.includes('TOO_SLOW') },
      cards: cards.slice(start, start + CARDS_IN_REQUEST),
    };
    const { pictureProposals } = await repeatableRequest(ProposePictures, variables, signal);
    pictures.push(...pictureProposals.pictures);
    outcomes.push(pictureProposals.arasaac);
  }
  return { pictures, lacksPictograms: outcomes.some(hasFailed) };
}

export interface Stored {
  /** By key. */
  pictures: Map<string, CardPicture>;
  /** Why one is missing, if any is. */
  problem: string | null;
}

/** Pictograms come last, and are given up once ARASAAC has been too slow. */
export async function storePictures(
  chosen: Found[],
  { signal, report }: Progress,
): Promise<Stored> {
  const pictures = new Map(
    chosen.flatMap(({ key, picture }) => (picture ? [[key, picture] as const] : [])),
  );
  const keys = (['DRAWING', 'ARASAAC'] as const).flatMap((source) => [
    ...new Set(chosen.filter((found) => found.source === source).map(({ key }) => key)),
  ]);
  let problem: string | null = null;
  for (let start = 0; start < keys.length; start += FINDS_IN_REQUEST) {
    report(chosen.filter(({ key }) => pictures.has(key)).length);
    const variables = { keys: keys.slice(start, start + FINDS_IN_REQUEST) };
    const { finds, arasaac } = (await repeatableRequest(StoreFinds, variables, signal))
      .foundPicturesStore;
    for (const find of finds) {
      if (find.picture) pictures.set(find.key, find.picture);
      problem ??= find.problem;
    }
    if (arasaac === 'TOO_SLOW') break;
  }
  return { pictures, problem };
}
