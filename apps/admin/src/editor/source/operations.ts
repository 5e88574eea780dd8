import { ShownCard } from '@/api/face-fragments';
import { graphql, type ResultOf } from '@/api/graphql';

export const SourceOfDeck = graphql(`
  query SourceOfDeck($id: ID!) {
    deck(id: $id) {
      source {
        hasChanged
        deck {
          title
        }
      }
    }
  }
`);

const ShownChanges = graphql(
  `
    fragment ShownChanges on SourceChanges {
      sourceVersion
      languages {
        frontLanguage
        backLanguage
      }
      cards {
        id
        isOnFront
        isOnBack
        isContested
        inCopy {
          ...ShownCard
        }
        inSource {
          ...ShownCard
        }
      }
    }
  `,
  [ShownCard],
);

export type Changes = ResultOf<typeof ShownChanges>;
export type Change = Changes['cards'][number];

export const ChangesInSource = graphql(
  `
    query ChangesInSource($id: ID!) {
      deck(id: $id) {
        source {
          changes {
            ...ShownChanges
          }
        }
      }
    }
  `,
  [ShownChanges],
);

export const TakeSourceChanges = graphql(`
  mutation TakeSourceChanges($id: ID!, $sourceVersion: Int!, $overrule: [ID!]) {
    deckTakeSourceChanges(id: $id, sourceVersion: $sourceVersion, overrule: $overrule) {
      version
      history(first: 1) {
        nodes {
          kind
        }
      }
    }
  }
`);

export const TakeBackSourceChanges = graphql(`
  mutation TakeBackSourceChanges($id: ID!, $version: Int!) {
    deckRevert(id: $id, fromVersion: $version, toVersion: $version) {
      version
    }
  }
`);

export const StopFollowing = graphql(`
  mutation StopFollowing($id: ID!) {
    deckStopFollowing(id: $id) {
      id
    }
  }
`);
