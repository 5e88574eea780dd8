import { createContext, use } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';

export const ViewerQuery = graphql(`
  query Viewer {
    viewer {
      id
      name
      email
      language
      isOperator
    }
  }
`);

export type Viewer = NonNullable<ResultOf<typeof ViewerQuery>['viewer']>;

export const ViewerContext = createContext<Viewer | null>(null);

/** Who is signed in, on any screen inside the shell. */
export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('useViewer needs the Shell around it');
  return viewer;
}
