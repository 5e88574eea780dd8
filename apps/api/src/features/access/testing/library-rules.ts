import { EDITORS, VIEWERS } from './cast';
import type { Rule } from './rules';

const OWNER = ['teacher'];

// prettier-ignore
export const libraryRules: Rule[] = [
  ['list the decks of several collections', VIEWERS, [], (s) => `{ decks(collectionIds: ["${s.collection}"]) { totalCount } }`],
  ['ask for an archive of chosen decks', OWNER, [], (s) => `{ archiveUrl(deckIds: ["${s.deck.id}", "${s.own.deck.id}"]) }`],
  ['export chosen decks', VIEWERS, [], (s) => `/downloads/decks/zip?ids=${s.deck.id}`],
  ['export a private deck among them', OWNER, [], (s) => `/downloads/decks/zip?ids=${s.deck.id},${s.own.deck.id}`],
  ['export a deck in the bin among them', [], [], (s) => `/downloads/decks/zip?ids=${s.deck.id},${s.binned.id}`],
  ['take changes into a copy', EDITORS, VIEWERS, (s) => `mutation { deckTakeSourceChanges(id: "${s.copy.id}", sourceVersion: 2) { id } }`],
  ['part a copy from its source', EDITORS, VIEWERS, (s) => `mutation { deckStopFollowing(id: "${s.copy.id}") { id } }`],
];
