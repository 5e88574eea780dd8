import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context/context';
import { defineListLoader, defineRowLoader } from '../../platform/graphql/loader';
import { linkAddress } from '../access/link-address';
import { mayLink } from '../access/link-policy';
import { hasRole } from '../access/school-policy';
import { Deck } from '../decks/deck-type';
import { School } from '../schools/school-types';
import { loadUser, User } from '../users/user-type';
import { DeckLink, LinkedPrint } from './link-types';
import { findLinkedPrints } from './linked-prints';
import { notExpired } from './links';

const NEWEST_FIRST = { createdAt: 'desc' } as const;

const loadPrints = defineListLoader(
  ({ db }, ids) => findLinkedPrints(db, ids),
  ({ linkId }) => linkId,
);

const loadTitle = defineRowLoader(({ db }, ids) =>
  db.deck.findMany({ where: { id: { in: ids } }, select: { id: true, title: true } }),
);

const loadLinksOfDeck = defineListLoader(
  ({ db }, ids) =>
    db.deckLink.findMany({
      where: { deckId: { in: ids }, ...notExpired() },
      orderBy: NEWEST_FIRST,
    }),
  ({ deckId }) => deckId,
);

const loadLinksOfSchool = defineListLoader(
  ({ db }, ids) =>
    db.deckLink.findMany({
      where: { deck: { collection: { schoolId: { in: ids } } }, ...notExpired() },
      include: { deck: { select: { collection: { select: { schoolId: true } } } } },
      orderBy: NEWEST_FIRST,
    }),
  ({ deck }) => deck.collection?.schoolId ?? '',
);

@Resolver(() => DeckLink)
export class LinkFieldsResolver {
  @FieldResolver(() => String, { description: 'The whole address, to give to pupils.' })
  url(@Root() link: DeckLink, @Ctx() context: Context): string {
    return linkAddress(context, link.token);
  }

  @FieldResolver(() => String, { description: 'Of the deck that it opens.' })
  async deckTitle(@Root() link: DeckLink, @Ctx() context: Context): Promise<string> {
    return (await loadTitle(context, link.deckId))?.title ?? '';
  }

  @FieldResolver(() => User, { nullable: true, description: 'Who made it.' })
  creator(@Root() link: DeckLink, @Ctx() context: Context): Promise<User | null> {
    return loadUser(context, link.creatorId);
  }

  @FieldResolver(() => [LinkedPrint], { description: 'The files that it hands out.' })
  prints(@Root() link: DeckLink, @Ctx() context: Context): Promise<LinkedPrint[]> {
    return loadPrints(context, link.id);
  }
}

@Resolver(() => Deck)
export class DeckLinksResolver {
  @FieldResolver(() => [DeckLink], {
    nullable: true,
    description: 'Newest first. Null for those who may not make one.',
  })
  async links(@Root() deck: Deck, @Ctx() context: Context): Promise<DeckLink[] | null> {
    return mayLink(context.viewer, deck) ? loadLinksOfDeck(context, deck.id) : null;
  }
}

@Resolver(() => School)
export class SchoolLinksResolver {
  @FieldResolver(() => Boolean, {
    nullable: true,
    description: 'Whether links open its decks. Null for an outsider.',
  })
  allowsLinks(@Root() school: School, @Ctx() { viewer }: Context): boolean | null {
    return hasRole(viewer, 'READER', school.id) ? school.allowsLinks : null;
  }

  @FieldResolver(() => [DeckLink], {
    nullable: true,
    description: 'To all its decks, newest first. Null except for its admins.',
  })
  async links(@Root() school: School, @Ctx() context: Context): Promise<DeckLink[] | null> {
    return hasRole(context.viewer, 'ADMIN', school.id)
      ? loadLinksOfSchool(context, school.id)
      : null;
  }
}
