import type { ReactNode } from 'react';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { FetchedDrawings } from './fetched-drawings';
import { FormulaDrawingsContext } from './formula-drawings';

const Drawing = graphql(`
  fragment Drawing on FormulaDrawing {
    path
    width
    ascent
    descent
  }
`);

const DrawFormulas = graphql(
  `
    query DrawFormulas($tex: [String!]!) {
      formulas(tex: $tex) {
        problem
        inline {
          ...Drawing
        }
        display {
          ...Drawing
        }
      }
    }
  `,
  [Drawing],
);

const drawings = new FetchedDrawings(
  async (tex) => (await request(DrawFormulas, { tex }, AbortSignal.timeout(30_000))).formulas,
);

/** The formulas inside are drawn by the server, which draws them for paper too. */
export function ServerDrawings({ children }: { children: ReactNode }): ReactNode {
  return <FormulaDrawingsContext value={drawings}>{children}</FormulaDrawingsContext>;
}
