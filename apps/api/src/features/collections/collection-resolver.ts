import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { Access } from '../../generated/prisma/enums';
import type { Context } from '../../platform/context/context';
import { Allow } from '../../platform/graphql/allow';
import { IdArg, OptionalIdArg } from '../../platform/graphql/id-arg';
import { collectionsWhereMay, requireCollection } from '../access/deck-policy';
import { Collection, loadCollection } from './collection-type';
import { createCollection, deleteCollection, renameCollection } from './collections';
import { shareCollection, unshareCollection } from './sharing';
import { compareKeys, titleKeyOf } from './title-key';

@Resolver()
export class CollectionResolver {
  @Allow('signedIn')
  @Query(() => [Collection], {
    description:
      "Those of the viewer's schools, and those lent to them, by title in natural order.",
  })
  async collections(@Ctx() { db, viewer }: Context): Promise<Collection[]> {
    const collections = await db.collection.findMany({
      where: { id: { in: collectionsWhereMay(viewer, 'view') } },
      orderBy: { createdAt: 'asc' },
    });
    return collections
      .map((collection) => ({ ...collection, titleKey: titleKeyOf(collection.title) }))
      .sort((a, b) => compareKeys(a.titleKey, b.titleKey));
  }

  @Allow('signedIn')
  @Query(() => Collection, { nullable: true, description: 'One collection.' })
  collection(@Ctx() context: Context, @IdArg() id: string): Promise<Collection | null> {
    requireCollection(context.viewer, 'view', id);
    return loadCollection(context, id);
  }

  @Allow('signedIn')
  @Mutation(() => Collection, { description: 'Makes a collection that the whole school sees.' })
  collectionCreate(
    @Ctx() context: Context,
    @IdArg('schoolId') schoolId: string,
    @Arg('title', () => String) title: string,
  ): Promise<Collection> {
    return createCollection(context, schoolId, title);
  }

  @Allow('signedIn')
  @Mutation(() => Collection, { description: 'Gives a collection a new title.' })
  collectionRename(
    @Ctx() context: Context,
    @IdArg() id: string,
    @Arg('title', () => String) title: string,
  ): Promise<Collection> {
    return renameCollection(context, id, title);
  }

  @Allow('signedIn')
  @Mutation(() => ID, {
    description:
      'Deletes a collection. If it has decks, name another of the same school to take them.',
  })
  collectionDelete(
    @Ctx() context: Context,
    @IdArg() id: string,
    @OptionalIdArg('moveDecksTo') moveDecksTo: string | null,
  ): Promise<string> {
    return deleteCollection(context, id, moveDecksTo);
  }

  @Allow('signedIn')
  @Mutation(() => Collection, {
    description:
      "Lends a collection, or changes the access. A school's ID cannot be guessed: it is the code that the school gives to those who want to share with it.",
  })
  collectionShare(
    @Ctx() context: Context,
    @IdArg() collectionId: string,
    @IdArg('schoolId') schoolId: string,
    @Arg('access', () => Access) access: Access,
  ): Promise<Collection> {
    return shareCollection(context, { collectionId, schoolId }, access);
  }

  @Allow('signedIn')
  @Mutation(() => Collection, { description: 'Ends a loan. An admin of either school may.' })
  collectionUnshare(
    @Ctx() context: Context,
    @IdArg() collectionId: string,
    @IdArg('schoolId') schoolId: string,
  ): Promise<Collection> {
    return unshareCollection(context, { collectionId, schoolId });
  }
}
