import { ApiError } from '@/api/api-error';
import { repeatableRequest, request } from '@/api/client';
import { toFace } from '@/api/face';
import { FaceWords } from '@/api/face-words';
import { graphql, type ResultOf } from '@/api/graphql';
import type { SavedCard } from '../model/card';
import type { News } from '../model/incoming';
import type { DeckServer } from './deck-session';
import { texts } from './texts';
import { uploadWaitingFile } from './waiting-files';

const EditedFace = graphql(
  `
    fragment EditedFace on Face {
      ...FaceWords
      picture {
        id
        url
      }
    }
  `,
  [FaceWords],
);

const EditedCard = graphql(
  `
    fragment EditedCard on Card {
      id
      revision
      position
      front {
        ...EditedFace
      }
      back {
        ...EditedFace
      }
    }
  `,
  [EditedFace],
);

const EditedDetails = graphql(`
  fragment EditedDetails on Deck {
    title
    tags
    frontLanguage
    backLanguage
  }
`);

const DeckNews = graphql(
  `
    fragment DeckNews on Deck {
      changesSince(version: $since) {
        version
        deck {
          ...EditedDetails
        }
        cards {
          ...EditedCard
        }
        removedCardIds
      }
    }
  `,
  [EditedDetails, EditedCard],
);

const OpenDeck = graphql(
  `
    query OpenDeck($id: ID!) {
      deck(id: $id) {
        version
        ...EditedDetails
        cards {
          nodes {
            ...EditedCard
          }
        }
      }
    }
  `,
  [EditedDetails, EditedCard],
);

const CatchUp = graphql(
  `
    query CatchUp($id: ID!, $since: Int!) {
      deck(id: $id) {
        ...DeckNews
      }
    }
  `,
  [DeckNews],
);

const ChangeCards = graphql(
  `
    mutation ChangeCards($id: ID!, $since: Int!, $changes: [CardChangeInput!]!) {
      cardsChange(deckId: $id, changes: $changes) {
        deck {
          ...DeckNews
        }
      }
    }
  `,
  [DeckNews],
);

const ChangeDetails = graphql(
  `
    mutation ChangeDetails($id: ID!, $since: Int!, $details: DeckUpdateInput!) {
      deckUpdate(id: $id, input: $details, expectedVersion: $since) {
        ...DeckNews
      }
    }
  `,
  [DeckNews],
);

function toCard(card: ResultOf<typeof EditedCard>): SavedCard {
  return { ...card, front: toFace(card.front), back: toFace(card.back) };
}

function toNews({ changesSince }: ResultOf<typeof DeckNews>): News {
  const { deck, cards, ...rest } = changesSince;
  return { ...rest, details: deck, cards: cards.map(toCard) };
}

function found<Deck>(deck: Deck | null): Deck {
  if (deck) return deck;
  throw new ApiError(texts.deckGone(), 'NOT_FOUND');
}

export async function loadDeck(id: string): Promise<News> {
  const { version, cards, ...details } = found((await request(OpenDeck, { id })).deck);
  return { version, details, cards: cards.nodes.map(toCard), removedCardIds: [] };
}

// A request that hangs on a dead connection would hold up every later save.
const patience = (): AbortSignal => AbortSignal.timeout(30_000);

export function deckServer(id: string): DeckServer {
  return {
    catchUp: async (since) =>
      toNews(found((await request(CatchUp, { id, since }, patience())).deck)),
    changeCards: async (since, changes) =>
      toNews(
        (await repeatableRequest(ChangeCards, { id, since, changes }, patience())).cardsChange.deck,
      ),
    changeDetails: async (since, details) =>
      toNews(
        (await repeatableRequest(ChangeDetails, { id, since, details }, patience())).deckUpdate,
      ),
    uploadPicture: uploadWaitingFile,
  };
}
