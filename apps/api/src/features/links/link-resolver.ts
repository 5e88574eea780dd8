import { type Face as PracticeFace, linkedPictureUrl } from '@deckwright/deck';
import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { JobFileKind } from '../../generated/prisma/enums';
import type { Context, PublicContext } from '../../platform/context/context';
import { spendOnCards } from '../../platform/context/request-cost';
import { Allow } from '../../platform/graphql/allow';
import { IdArg } from '../../platform/graphql/id-arg';
import type { Face } from '../cards/card-types';
import { School } from '../schools/school-types';
import { DeckLink, LinkedDeck } from './link-types';
import { loadLinkedCards } from './linked-cards';
import { addPrint, removePrint } from './linked-prints';
import { allowLinks, createLink, revokeLink, setLinkEnd } from './links';
import { openLink } from './open-link';

const FILE = { defaultValue: JobFileKind.CARDS };

@Resolver()
export class LinkResolver {
  @Allow('anyone')
  @Query(() => LinkedDeck, { nullable: true, description: 'Needs no account.' })
  async linkedDeck(
    @Ctx() context: PublicContext,
    @Arg('token', () => String) token: string,
  ): Promise<LinkedDeck> {
    const link = await openLink(context.pool, context.request, token);
    const { cards } = await loadLinkedCards(context.db, link);
    spendOnCards(context, cards.length, link.textBytes);
    const toFace = ({ picture, ...words }: PracticeFace): Face => ({
      ...words,
      pictureId: null,
      linkedPicture: picture && { ...picture, url: linkedPictureUrl(link.id, picture.id) },
    });
    return {
      ...link,
      cards: cards.map(({ id, front, back }) => ({ id, front: toFace(front), back: toFace(back) })),
    };
  }

  @Allow('signedIn')
  @Mutation(() => DeckLink, {
    description: 'For teachers of the school that owns the deck, or the author of a private one.',
  })
  deckLinkCreate(
    @Ctx() context: Context,
    @IdArg('deckId') deckId: string,
    @Arg('expiresAt', () => Date, { nullable: true }) expiresAt?: Date | null,
  ): Promise<DeckLink> {
    return createLink(context, deckId, expiresAt ?? null);
  }

  @Allow('signedIn')
  @Mutation(() => DeckLink, { description: 'Changes when a link ends. With null, it does not.' })
  deckLinkSetEnd(
    @Ctx() context: Context,
    @IdArg() id: string,
    @Arg('expiresAt', () => Date, { nullable: true }) expiresAt?: Date | null,
  ): Promise<DeckLink> {
    return setLinkEnd(context, id, expiresAt ?? null);
  }

  @Allow('signedIn')
  @Mutation(() => DeckLink, {
    description:
      'Hands out one file of a finished print of the deck. A key must be added by itself.',
  })
  deckLinkAddPrint(
    @Ctx() context: Context,
    @IdArg() id: string,
    @IdArg('jobId') jobId: string,
    @Arg('file', () => JobFileKind, FILE) kind: JobFileKind,
  ): Promise<DeckLink> {
    return addPrint(context, id, { jobId, kind });
  }

  @Allow('signedIn')
  @Mutation(() => DeckLink, { description: 'Stops handing out that file.' })
  deckLinkRemovePrint(
    @Ctx() context: Context,
    @IdArg() id: string,
    @IdArg('jobId') jobId: string,
    @Arg('file', () => JobFileKind, FILE) kind: JobFileKind,
  ): Promise<DeckLink> {
    return removePrint(context, id, { jobId, kind });
  }

  @Allow('signedIn')
  @Mutation(() => ID, {
    description: "Ends a link for good. For its maker, or the school's admins.",
  })
  deckLinkRevoke(@Ctx() context: Context, @IdArg() id: string): Promise<string> {
    return revokeLink(context, id);
  }

  @Allow('signedIn')
  @Mutation(() => School, {
    description: "While links are off, none opens a deck of the school's, and none can be made.",
  })
  schoolAllowLinks(
    @Ctx() context: Context,
    @IdArg() id: string,
    @Arg('allowed', () => Boolean) allowed: boolean,
  ): Promise<School> {
    return allowLinks(context, id, allowed);
  }
}
