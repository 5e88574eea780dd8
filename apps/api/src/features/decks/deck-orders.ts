import { z } from 'zod';
import type { Prisma } from '../../generated/prisma/client';
import type { Db } from '../../platform/database/database';
import {
  type Connection,
  pageSize,
  readCursor,
  toConnection,
} from '../../platform/graphql/connection';
import { compareKeys } from '../collections/title-key';
import type { DeckListArgs } from './deck-list-args';
import type { Deck } from './deck-type';
import { rankerFor } from './search';

type Page = Promise<Connection<Deck>>;

// Strict, so that the cursor of one order is refused in another.
const dateCursor = z.strictObject({
  updatedAt: z.coerce.date().min(new Date(0)).max(new Date('9999')),
  id: z.uuid(),
});
const titleCursor = z.strictObject({ titleKey: z.string(), id: z.uuid() });
const matchCursor = titleCursor.extend({ rank: z.int() });

export async function pageByDate(db: Db, where: Prisma.DeckWhereInput, args: DeckListArgs): Page {
  const size = pageSize(args);
  const after = readCursor(args, dateCursor);
  const beyond = after && {
    updatedAt: { lte: after.updatedAt },
    OR: [{ updatedAt: { lt: after.updatedAt } }, { id: { lt: after.id } }],
  };
  return toConnection(
    await db.deck.findMany({
      where: { AND: [where, beyond ?? {}] },
      orderBy: [{ updatedAt: 'desc' }, { id: 'desc' }],
      take: size + 1,
    }),
    size,
    ({ updatedAt, id }) => ({ updatedAt, id }),
    () => db.deck.count({ where }),
  );
}

export async function pageByTitle(db: Db, where: Prisma.DeckWhereInput, args: DeckListArgs): Page {
  const size = pageSize(args);
  const after = readCursor(args, titleCursor);
  const beyond = after && {
    titleKey: { gte: after.titleKey },
    OR: [{ titleKey: { gt: after.titleKey } }, { id: { gt: after.id } }],
  };
  return toConnection(
    await db.deck.findMany({
      where: { AND: [where, beyond ?? {}] },
      orderBy: [{ titleKey: 'asc' }, { id: 'asc' }],
      take: size + 1,
    }),
    size,
    ({ titleKey, id }) => ({ titleKey, id }),
    () => db.deck.count({ where }),
  );
}

type Match = z.output<typeof matchCursor>;

function compareMatches(a: Match, b: Match): number {
  return a.rank - b.rank || compareKeys(a.titleKey, b.titleKey) || compareKeys(a.id, b.id);
}

/** Ranking needs every match, so the search runs once, and gives the count too. */
export async function pageByMatch(db: Db, where: Prisma.DeckWhereInput, args: DeckListArgs): Page {
  const size = pageSize(args);
  const after = readCursor(args, matchCursor);
  const rankOf = rankerFor(args.search ?? '');
  const found = await db.deck.findMany({
    where,
    select: { id: true, title: true, titleKey: true, searchText: true },
  });
  const matches = found
    .map((deck) => ({ rank: rankOf(deck), titleKey: deck.titleKey, id: deck.id }))
    .filter((match) => !after || compareMatches(match, after) > 0)
    .sort(compareMatches);
  const page = toConnection(
    matches,
    size,
    (match) => match,
    () => found.length,
  );
  const ids = page.nodes.map(({ id }) => id);
  const decks = ids.length > 0 ? await db.deck.findMany({ where: { id: { in: ids } } }) : [];
  return { ...page, nodes: decks.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)) };
}
