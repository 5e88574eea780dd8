import { graphql, type ResultOf } from '@/api/graphql';

export const LinkFields = graphql(`
  fragment LinkFields on DeckLink {
    id
    url
    deckTitle
    createdAt
    expiresAt
    creator {
      id
      name
    }
    prints {
      jobId
      file
      name
    }
  }
`);

export type DeckLink = ResultOf<typeof LinkFields>;

export const DeckLinks = graphql(
  `
    query DeckLinks($id: ID!) {
      deck(id: $id) {
        viewerCanAdminister
        collection {
          school {
            allowsLinks
          }
        }
        links {
          ...LinkFields
        }
      }
    }
  `,
  [LinkFields],
);

export const CreateLink = graphql(`
  mutation CreateLink($deckId: ID!) {
    deckLinkCreate(deckId: $deckId) {
      id
    }
  }
`);

export const SetLinkEnd = graphql(`
  mutation SetLinkEnd($id: ID!, $expiresAt: DateTimeISO) {
    deckLinkSetEnd(id: $id, expiresAt: $expiresAt) {
      id
    }
  }
`);

export const RevokeLink = graphql(`
  mutation RevokeLink($id: ID!) {
    deckLinkRevoke(id: $id)
  }
`);
