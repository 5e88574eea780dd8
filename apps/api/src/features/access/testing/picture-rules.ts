import { SIGNED_IN } from './cast';
import type { Rule } from './rules';

const SEARCH = 'wish: {}, card: { front: "cat" }';

// prettier-ignore
export const pictureRules: Rule[] = [
  ['have pictures proposed', SIGNED_IN, [], () => '{ pictureProposals(wish: {}, cards: [{ front: "cat" }]) { arasaac } }'],
  ['search for pictures', SIGNED_IN, [], () => `{ pictureSearch(${SEARCH}) { arasaac } }`],
  ['search for emoji', SIGNED_IN, [], () => `{ emojiSearch(${SEARCH}) { text } }`],
  ['list a group of emoji', SIGNED_IN, [], () => '{ emojiGroup(group: 6) { text } }'],
  ['store found pictures', SIGNED_IN, [], () => 'mutation { foundPicturesStore(keys: []) { arasaac } }'],
];
