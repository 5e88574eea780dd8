import { print } from 'graphql';
import { graphql } from '@/api/graphql';

const deckId = { deckId: 'the id of a deck' };

/** Written as documents, so that the type check holds them against the schema. */
const documents = [
  [
    graphql(`
      query MyDecks {
        decks(first: 10) {
          totalCount
          nodes {
            id
            title
            cards(first: 3) {
              nodes {
                front {
                  text
                }
                back {
                  text
                }
              }
            }
          }
        }
      }
    `),
  ],
  [
    graphql(`
      mutation CreateDeck {
        deckCreate(
          input: {
            title: "Animals"
            frontLanguage: "fr"
            backLanguage: "en"
            cards: [
              { front: { text: "le chien" }, back: { text: "dog" } }
              { front: { text: "le chat" }, back: { text: "cat" } }
            ]
          }
        ) {
          id
          cardCount
        }
      }
    `),
  ],
  [
    graphql(`
      mutation Print($deckId: ID!) {
        generationJobCreate(
          input: { deckId: $deckId, game: { flashcards: {} }, print: { cardSize: SMALL } }
        ) {
          id
          status
          seed
        }
      }
    `),
    deckId,
  ],
  [
    graphql(`
      query Download($jobId: ID!) {
        generationJob(id: $jobId) {
          status
          downloadUrl
          warnings {
            code
            message
          }
        }
      }
    `),
    { jobId: 'the id that Print gave' },
  ],
  [
    graphql(`
      subscription Watch($deckId: ID!) {
        deckChanged(deckId: $deckId) {
          version
          present {
            name
          }
        }
      }
    `),
    deckId,
  ],
] as const;

export const examples = documents.map(([document, variables]) => ({
  query: print(document),
  variables: variables && JSON.stringify(variables, null, 2),
}));
