import { graphql, type ResultOf } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';

const Collections = graphql(`
  query LibraryCollections {
    collections {
      id
      title
      deckCount
      archiveUrl
      viewerCanEdit
      school {
        id
        name
      }
    }
  }
`);

export type Collection = ResultOf<typeof Collections>['collections'][number];

export function useCollections(): Collection[] {
  return useApiQuery(Collections, {}).data?.collections ?? [];
}
