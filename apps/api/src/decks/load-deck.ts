import { defineRowLoader } from '../graphql/loader';

/** Asks no policy: the caller does. */
export const loadDeck = defineRowLoader(({ db }, ids) =>
  db.deck.findMany({ where: { id: { in: ids } } }),
);
