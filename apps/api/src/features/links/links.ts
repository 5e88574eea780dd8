import { Refusal } from '@deckwright/deck';
import type { Prisma } from '../../generated/prisma/client';
import type { Context } from '../../platform/context/context';
import { limits } from '../../platform/limits';
import { decksWhereMay, mayWithDeck, requireDeck } from '../access/deck-policy';
import { requireMayLink } from '../access/link-policy';
import { notFound } from '../access/not-found';
import { withLockedSchool } from '../schools/lock-school';
import type { School } from '../schools/school-types';
import { guesses } from './guesses';
import type { DeckLink } from './link-types';
import { requireSmallEnough } from './linked-cards';
import { say } from './messages';
import { drawLinkToken } from './open-link';

export function notExpired(): Prisma.DeckLinkWhereInput {
  return { OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }] };
}

function requireFuture(expiresAt: Date | null): void {
  if (expiresAt && expiresAt <= new Date()) throw new Refusal('BAD_USER_INPUT', say.endsInPast());
}

export async function createLink(
  context: Context,
  deckId: string,
  expiresAt: Date | null,
): Promise<DeckLink> {
  const { db, viewer } = context;
  const deck = await requireDeck(context, 'view', deckId);
  requireMayLink(viewer, deck);
  const turnedOff = { decks: { some: { id: deckId } }, school: { allowsLinks: false } };
  if (await db.collection.count({ where: turnedOff }))
    throw new Refusal('FORBIDDEN', say.turnedOff());
  requireFuture(expiresAt);
  requireSmallEnough(deck);

  await db.deckLink.deleteMany({ where: { deckId, expiresAt: { lte: new Date() } } });
  const most = limits.linksOfDeck;
  if ((await db.deckLink.count({ where: { deckId } })) >= most) {
    throw new Refusal('LIMIT_EXCEEDED', say.tooMany({ most }));
  }
  const token = drawLinkToken();
  guesses.noteRight(token);
  return db.deckLink.create({ data: { deckId, creatorId: viewer.id, token, expiresAt } });
}

/** Also while its deck is in the bin, from which it could come back. */
async function requireLink(
  { db, viewer }: Context,
  id: string,
): Promise<DeckLink & { mayAdminister: boolean }> {
  const deck = { ...decksWhereMay(viewer, 'manage'), deletedAt: undefined };
  const link = await db.deckLink.findFirst({
    where: { id, deck, ...notExpired() },
    include: { deck: true },
  });
  if (!link?.deck) throw notFound('link');
  return { ...link, mayAdminister: mayWithDeck(viewer, 'administer', link.deck) };
}

export async function requireOwnLink(context: Context, id: string): Promise<DeckLink> {
  const link = await requireLink(context, id);
  if (link.creatorId !== context.viewer.id) throw new Refusal('FORBIDDEN', say.makerOnly());
  return link;
}

export async function setLinkEnd(
  context: Context,
  id: string,
  expiresAt: Date | null,
): Promise<DeckLink> {
  const link = await requireOwnLink(context, id);
  requireFuture(expiresAt);
  await context.db.deckLink.updateMany({ where: { id }, data: { expiresAt } });
  return { ...link, expiresAt };
}

export async function revokeLink(context: Context, id: string): Promise<string> {
  const { creatorId, mayAdminister } = await requireLink(context, id);
  if (creatorId !== context.viewer.id && !mayAdminister)
    throw new Refusal('FORBIDDEN', say.makerOrAdmin());
  await context.db.deckLink.deleteMany({ where: { id } });
  return id;
}

export function allowLinks(context: Context, id: string, allowsLinks: boolean): Promise<School> {
  return withLockedSchool(context, 'ADMIN', id, (tx) =>
    tx.school.update({ where: { id }, data: { allowsLinks } }),
  );
}
