import type { Client } from './client';

export const CARD = 'id revision position front { text hint } back { text hint }';

export const CREATE_DECK = `mutation ($input: DeckCreateInput!) {
  deckCreate(input: $input) { id title version cards { nodes { ${CARD} } } }
}`;

export const CHANGE_CARDS = `mutation ($deckId: ID!, $changes: [CardChangeInput!]!) {
  cardsChange(deckId: $deckId, changes: $changes) { version cards { ${CARD} } removedCardIds }
}`;

export const UPDATE_CARD = `mutation ($id: ID!, $revision: Int!, $input: CardInput!) {
  cardUpdate(id: $id, expectedRevision: $revision, input: $input) { ${CARD} }
}`;

export function numberedPairs(count: number) {
  return Array.from({ length: count }, (_, index) => [`mot ${index + 1}`, `word ${index + 1}`]);
}

export async function createDeck(client: Client, pairs: string[][] = [], input = {}) {
  const cards = pairs.map(([front, back]) => ({ front: { text: front }, back: { text: back } }));
  const deck = await client.ask(CREATE_DECK, { input: { title: 'French', cards, ...input } });
  return { ...deck, cards: deck.cards.nodes };
}

export async function readPairs(client: Client, id: string): Promise<string[][]> {
  const deck = await client.ask(
    `query ($id: ID!) { deck(id: $id) { cards { nodes { ${CARD} } } } }`,
    { id },
  );
  return deck.cards.nodes.map(({ front, back }) => [front.text, back.text]);
}
