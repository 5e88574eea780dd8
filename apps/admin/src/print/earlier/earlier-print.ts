import { graphql, type ResultOf } from '@/api/graphql';
import type { AnySettled } from '../choices/game-form';
import type { FullPrint } from '../choices/input';
import { formNamed } from '../games/games';
import { PrintFields } from '../output/prints';

export const PrintsQuery = graphql(
  `
    query EarlierPrints($deckIds: [ID!], $seed: String, $after: String) {
      generationJobs(deckIds: $deckIds, seed: $seed, after: $after, first: 20) {
        pageInfo {
          hasNextPage
          endCursor
        }
        nodes {
          ...PrintFields
          deckIds
          hints
          readings
          options
          settled {
            isCut
            hasBacks
            canFill
            hasRules
            heeds
          }
          sets
          print
          pageCount
          fingerprint
          createdAt
          creator {
            name
          }
        }
      }
    }
  `,
  [PrintFields],
);

export type EarlierPrint = ResultOf<typeof PrintsQuery>['generationJobs']['nodes'][number];

/** One print, or the list of them: the deck's, or those with a code. */
export type EarlierView = { print: EarlierPrint } | { code?: string };

export const printOptionsOf = ({ print }: EarlierPrint): FullPrint => print as FullPrint;

export function gameTitleOf({ game, options }: EarlierPrint): string {
  const form = formNamed(game);
  return form.titleWith?.(options as AnySettled) ?? form.title();
}

/** Straight to the print, unless different games were printed with the one code. */
export function viewOf(prints: EarlierPrint[], code: string): EarlierView {
  const [print] = prints;
  const games = new Set(prints.map(({ id, fingerprint }) => fingerprint ?? id));
  return games.size === 1 && print?.format === 'PDF' ? { print } : { code };
}
