import { graphql, type ResultOf } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { texts } from './texts';

const Collections = graphql(`
  query LibraryCollections {
    collections {
      id
      title
      deckCount
      archiveUrl
      viewerCanEdit
      viewerCanManage
      viewerCanAdminister
      shares {
        access
      }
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

/** For a collection that the viewer can add to: whether that is only through another school's loan. */
export function isBorrowed({ viewerCanManage }: Collection): boolean {
  return !viewerCanManage;
}

/** What it means to put decks there. */
export function describeDestination(collection: Collection, count = 1): string {
  const { school, shares, viewerCanAdminister } = collection;
  if (isBorrowed(collection)) {
    return texts.borrowedDestination({ school: school.name, count });
  }
  return texts.schoolDestination({
    school: school.name,
    count,
    borrowers: shares.length,
    role: viewerCanAdminister ? 'admin' : 'member',
  });
}
