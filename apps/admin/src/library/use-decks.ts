import {
  keepPreviousData,
  useInfiniteQuery,
  type InfiniteData,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import { request } from '@/api/client';
import { graphql, type ResultOf } from '@/api/graphql';
import { useDebounced } from '@/ui/use-debounced';
import { ListedDeck } from './deck-tile';
import type { LibraryView } from './library-view';

const Decks = graphql(
  `
    query LibraryDecks(
      $search: String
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
        collectionId: $collectionId
        schoolId: $schoolId
        authorId: $authorId
        tag: $tag
        language: $language
        privateOnly: $privateOnly
        editedByOthers: $editedByOthers
        binned: $binned
        first: 24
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

export function useDecks({
  q,
  view,
  collection,
  school,
  author,
  tag,
  language,
}: LibraryView): DeckPages {
  const variables = {
    search: useDebounced(q, 150),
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
