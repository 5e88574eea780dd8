import type { Client } from '../../../testing/client';

const FACE = '{ text hint picture { id width height } }';
const OUTCOME = 'addedCount updatedCount skippedRows { firstRow lastRow reason text }';

export const IMPORT = `mutation ($input: DeckImportInput!) {
  deckImport(input: $input) {
    ${OUTCOME}
    warnings { code message }
    deck {
      id title tags frontLanguage backLanguage
      cards { nodes { front ${FACE} back ${FACE} } }
    }
    decks { title cardCount }
  }
}`;

export const PREVIEW = `query ($input: DeckImportInput!) {
  importPreview(input: $input) {
    ${OUTCOME}
    warnings { code message }
    kind encoding columnSeparator repeatCount problem
    cards { front { text thumbnail } back { text thumbnail } }
  }
}`;

export function importList(client: Client, input: object) {
  return client.ask(IMPORT, { input });
}
