import { sameTag } from '@deckwright/deck';
import type { Prisma } from '../../generated/prisma/client';
import type { Context } from '../../platform/context/context';
import type { Db } from '../../platform/database/database';
import type { Connection } from '../../platform/graphql/connection';
import { decksWhereMay, requireCollection } from '../access/deck-policy';
import { DeckListArgs } from './deck-list-args';
import { pageByDate, pageByMatch, pageByTitle } from './deck-orders';
import type { Deck } from './deck-type';
import { searchFilters } from './search';

/** Compared here, so that no database locale has a say. */
async function spellingsOf(db: Db, tag: string, among: Prisma.DeckWhereInput): Promise<string[]> {
  const groups = await db.deck.groupBy({ by: ['tags'], where: among });
  return [...new Set(groups.flatMap(({ tags }) => tags))].filter((other) => sameTag(other, tag));
}

/** The database has no year 0, and Prisma no year 10,000. */
function storable(time: Date): Date {
  return new Date(Math.min(Math.max(time.getTime(), 0), Date.UTC(9999, 0)));
}

async function deckFilters(context: Context, args: DeckListArgs): Promise<Prisma.DeckWhereInput[]> {
  const { db, viewer } = context;
  const { collectionId, collectionIds, schoolId, authorId, tag, language, updatedSince } = args;
  if (collectionId != null) requireCollection(viewer, 'view', collectionId);
  for (const id of collectionIds ?? []) requireCollection(viewer, 'view', id);
  const visible = args.binned
    ? decksWhereMay(viewer, 'manage', { binned: true })
    : decksWhereMay(viewer, args.editableOnly ? 'edit' : 'view');
  const filters = [
    visible,
    collectionId && { collectionId },
    collectionIds && { collectionId: { in: [...new Set(collectionIds)] } },
    schoolId && { collection: { schoolId } },
    authorId && { authorId },
    tag && { tags: { hasSome: await spellingsOf(db, tag, visible) } },
    language && { OR: [{ frontLanguage: language }, { backLanguage: language }] },
    updatedSince && { updatedAt: { gte: storable(updatedSince) } },
    args.privateOnly && { collectionId: null },
    args.editedByOthers && { updatedById: { not: viewer.id } },
    ...(await searchFilters(context, args.search ?? '')),
  ];
  return filters.flatMap((filter) => filter || []);
}

const PAGES = { UPDATED: pageByDate, TITLE: pageByTitle, MATCH: pageByMatch };

export async function listDecks(context: Context, args: DeckListArgs): Promise<Connection<Deck>> {
  const order = args.orderBy ?? (args.search?.trim() ? 'MATCH' : 'UPDATED');
  return PAGES[order](context.db, { AND: await deckFilters(context, args) }, args);
}
