import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { formulasOf, type PracticeCard, Refusal } from '@deckwright/deck';
import { LRUCache } from 'lru-cache';
import type { Db } from '../../platform/database/database';
import { statementByStatement } from '../../platform/database/steps';
import { limits } from '../../platform/limits';
import { Turns } from '../../platform/threads/turns';
import { pictureIdsOn } from '../cards/attach-pictures';
import { readCards } from '../cards/read-cards';
import { findDeckPictures, withPictures } from '../cards/with-pictures';
import { say } from './messages';
import type { OpenLink } from './open-link';

/** One version of a deck, read once for all its pupils. */
export interface LinkedCards {
  cards: PracticeCard[];
  pictureIds: Set<string>;
  formulas: Set<string>;
  /** The cards as compressed JSON. */
  gzipped: Buffer;
  bytes: number;
}

/** As objects, against their JSON. */
const COPIES_IN_MEMORY = 2;

export function requireSmallEnough({ textBytes }: { textBytes: number }): void {
  const most = limits.textBytesInLinkedDeck;
  if (textBytes > most)
    throw new Refusal('LIMIT_EXCEEDED', say.deckTooLarge({ most: most / 2 ** 20 }));
}

async function readLinkedCards(db: Db, { deckId, version }: OpenLink): Promise<LinkedCards> {
  const stored = await readCards(statementByStatement(db), { id: deckId, version });
  const pictureIds = new Set(pictureIdsOn(stored));
  const cards = withPictures(stored, await findDeckPictures(db, [deckId]));
  const json = JSON.stringify(cards);
  const gzipped = await promisify(gzip)(json);
  const formulas = new Set(stored.flatMap(({ front, back }) => [front, back].flatMap(formulasOf)));
  return {
    cards,
    pictureIds,
    formulas,
    gzipped,
    bytes: COPIES_IN_MEMORY * json.length + gzipped.length,
  };
}

/** However many links are opened at once, they are one reader to the database. */
const readers = new Turns((_claim, granted) => granted.length === 0);

const versions = new LRUCache<string, LinkedCards, { db: Db; link: OpenLink }>({
  maxSize: 64_000_000,
  sizeCalculation: ({ bytes }) => bytes,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: { db, link } }) =>
    readers.take({ accountId: link.deckId }, undefined, () => readLinkedCards(db, link)),
});

export function loadLinkedCards(db: Db, link: OpenLink): Promise<LinkedCards> {
  requireSmallEnough(link);
  return versions.forceFetch(`${link.deckId} ${link.version}`, { context: { db, link } });
}
