import type { Client } from '../../../testing/client';

const FOUND =
  'arasaac pictures { key source deckTitle previewUrl picture { id } notes { description credit } }';

export const PROPOSE = `query ($wish: PictureWishInput!, $cards: [CardWordsInput!]!) {
  pictureProposals(wish: $wish, cards: $cards) { ${FOUND} }
}`;
export const SEARCH = `query ($wish: PictureWishInput!, $search: String!) {
  pictureSearch(wish: $wish, card: {}, search: $search) { ${FOUND} }
}`;
export const STORE = `mutation ($keys: [ID!]!) {
  foundPicturesStore(keys: $keys) { arasaac finds { key problem picture { id width } } }
}`;

export const FRENCH = { frontLanguage: 'fr', backLanguage: 'en' };

export async function propose(client: Client, pairs: string[][], wish: object = FRENCH) {
  const found = await client.ask(PROPOSE, {
    wish,
    cards: pairs.map(([front, back]) => ({ front, back })),
  });
  return { ...found, keys: found.pictures.map((one) => one?.key.replace('\uFE0F', '') ?? null) };
}
