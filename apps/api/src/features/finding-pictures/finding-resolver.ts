import { Arg, Args, ArgsType, Ctx, Field, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context/context';
import { POINTS, spend } from '../../platform/context/request-cost';
import { Allow } from '../../platform/graphql/allow';
import {
  emojiInGroup,
  MOST_CARDS,
  proposePictures,
  searchEmoji,
  searchPictures,
} from './find-pictures';
import { CardWordsInput, Emoji, FoundPictures, PictureWishInput, StoredFinds } from './found-types';
import { MOST_FINDS, storeFinds } from './store-finds';

/** Each may search every deck and call ARASAAC, so a request holds only a few. */
const POINTS_OF_SEARCH = 20 * POINTS.threadTask;

@ArgsType()
class SearchArgs {
  @Field(() => PictureWishInput)
  wish!: PictureWishInput;

  @Field(() => CardWordsInput)
  card!: CardWordsInput;

  @Field(() => String, {
    defaultValue: '',
    description: 'Words to look for in place of the card’s.',
  })
  search!: string;
}

@Resolver()
export class FindingResolver {
  @Allow('signedIn')
  @Query(() => FoundPictures, {
    description: `One picture or none for each of up to ${MOST_CARDS} cards. It stores nothing.`,
  })
  pictureProposals(
    @Ctx() context: Context,
    @Arg('wish', () => PictureWishInput) wish: PictureWishInput,
    @Arg('cards', () => [CardWordsInput]) cards: CardWordsInput[],
  ): Promise<FoundPictures> {
    spend(context, POINTS_OF_SEARCH);
    return proposePictures(context, wish, cards);
  }

  @Allow('signedIn')
  @Query(() => FoundPictures, { description: 'Pictures to choose from for one card.' })
  pictureSearch(
    @Ctx() context: Context,
    @Args(() => SearchArgs) { wish, card, search }: SearchArgs,
  ): Promise<FoundPictures> {
    spend(context, POINTS_OF_SEARCH);
    return searchPictures(context, wish, card, search);
  }

  @Allow('signedIn')
  @Query(() => [Emoji], { description: 'Emoji to choose from for one card, best first.' })
  emojiSearch(
    @Ctx() context: Context,
    @Args(() => SearchArgs) { wish, card, search }: SearchArgs,
  ): Emoji[] {
    spend(context, POINTS_OF_SEARCH);
    return searchEmoji(context, wish, card, search);
  }

  @Allow('signedIn')
  @Query(() => [Emoji], { description: 'The emoji of one of Unicode’s groups, 0 to 9.' })
  emojiGroup(@Ctx() context: Context, @Arg('group', () => Int) group: number): Emoji[] {
    return emojiInGroup(context, group);
  }

  @Allow('signedIn')
  @Mutation(() => StoredFinds, {
    description: `Stores up to ${MOST_FINDS} found drawings or pictograms, to put on cards.`,
  })
  foundPicturesStore(
    @Ctx() context: Context,
    @Arg('keys', () => [ID]) keys: string[],
  ): Promise<StoredFinds> {
    spend(context, POINTS_OF_SEARCH);
    return storeFinds(context, keys);
  }
}
