import {
  keepPreviousData,
  useInfiniteQuery,
  type InfiniteData,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import { request } from '@/api/client';
import { graphql, type ResultOf } from '@/api/graphql';
import { useDebounced } from '@/ui/use-debounced';
import { groupKeyOf } from './collection-groups';
import type { Collection } from './collections';
import { ListedDeck, type Listed } from './deck-tile';
import type { LibraryView } from './library-view';
import type { ListChoices } from './use-list-choices';

const Decks = graphql(
  `
    query LibraryDecks(
      $search: String!
      $orderBy: DeckOrder
      $collectionIds: [ID!]
      $collectionId: ID
      $schoolId: ID
      $authorId: ID
      $tag: String
      $language: String
      $privateOnly: Boolean
      $editedByOthers: Boolean
      $binned: Boolean
      $after: String
    ) {
      decks(
        search: $search
        orderBy: $orderBy
        collectionIds: $collectionIds
        collectionId: $collectionId
        schoolId: $schoolId
        authorId: $authorId
        tag: $tag
        language: $language
        privateOnly: $privateOnly
        editedByOthers: $editedByOthers
        binned: $binned
        first: 48
        after: $after
      ) {
        totalCount
        nodes {
          ...ListedDeck
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [ListedDeck],
);

export type DeckPages = UseInfiniteQueryResult<InfiniteData<ResultOf<typeof Decks>['decks']>>;

/** Each once, though one that is renamed between two pages can be on both. */
export function decksOn({ data }: Pick<DeckPages, 'data'>): Listed[] {
  const decks = data?.pages.flatMap(({ nodes }) => nodes) ?? [];
  return [...new Map(decks.map((deck) => [deck.id, deck])).values()];
}

export async function loadAllDecks(pages: DeckPages): Promise<Listed[]> {
  const more = await pages.fetchNextPage({ cancelRefetch: false });
  return more.hasNextPage && !more.isError ? loadAllDecks(more) : decksOn(more);
}

export function useDecks(
  { q = '', view, collection, group, school, author, tag, language }: LibraryView,
  order: ListChoices['order'],
  collections: Collection[],
): DeckPages {
  const search = useDebounced(q, 150).trim();
  const inGroup = collections.filter(({ title }) => groupKeyOf(title) === group?.toLowerCase());
  const variables = {
    search,
    orderBy: search ? null : order,
    collectionIds: group ? inGroup.map(({ id }) => id) : null,
    collectionId: collection,
    schoolId: school,
    authorId: author,
    tag,
    language,
    privateOnly: view === 'private',
    editedByOthers: view === 'colleagues',
    binned: view === 'bin',
  };
  return useInfiniteQuery({
    queryKey: ['decks', variables],
    queryFn: async ({ pageParam: after, signal }) =>
      (await request(Decks, { ...variables, after }, signal)).decks,
    initialPageParam: null as string | null,
    getNextPageParam: ({ pageInfo }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
    placeholderData: keepPreviousData,
  });
}
