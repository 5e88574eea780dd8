import type { Client } from './client';

const FACE = '{ text html picture { url } }';

export const LINKED_DECK = `query ($token: String!) {
  linkedDeck(token: $token) { title cards { id front ${FACE} back ${FACE} } }
}`;

export const ADD_PRINT = `mutation ($id: ID!, $jobId: ID!, $file: PrintFile! = CARDS) {
  deckLinkAddPrint(id: $id, jobId: $jobId, file: $file) { prints { url } }
}`;

export function createLink(maker: Client, deckId: string, expiresAt?: string) {
  const create = `mutation ($deckId: ID!, $expiresAt: DateTimeISO) {
    deckLinkCreate(deckId: $deckId, expiresAt: $expiresAt) { id token url }
  }`;
  return maker.ask(create, { deckId, expiresAt });
}
