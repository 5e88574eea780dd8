import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { useDeckQuery } from '../use-deck-query';
import type { Plan } from './use-plan';
import { EditorLink, FixButtons } from './ways-out';

const WarningsQuery = graphql(`
  query PrintWarnings($input: GenerationInput!) {
    preview(input: $input) {
      warnings {
        code
        message
        cardIds
        fixes {
          label
          input
        }
      }
    }
  }
`);

/** Asked for apart from the sheets, which need not wait until every card is fitted. */
export function Warnings({ plan }: { plan: Plan }): ReactNode {
  const { data, error, refetch } = useDeckQuery(WarningsQuery, { input: plan.input });
  if (error) {
    const retry = (
      <Button size="small" onPress={() => refetch()}>
        Try again
      </Button>
    );
    return (
      <Notice tone="warning" action={retry}>
        Whether all the text fits could not be checked. {error.message}
      </Notice>
    );
  }
  // Those of the game before would offer fixes that do not belong to this one.
  if (Object.keys(data?.asked.input.game ?? {})[0] !== Object.keys(plan.input.game)[0]) return null;
  return data?.preview.warnings.map(({ code, message, cardIds: [cardId], fixes }) => (
    <Notice
      key={message}
      tone={code === 'CARDS_LEFT_OUT' ? 'info' : 'warning'}
      action={
        <>
          <FixButtons fixes={fixes} size="small" />
          <EditorLink cardId={cardId} size="small" variant="quiet">
            Edit
          </EditorLink>
        </>
      }
    >
      {message}
    </Notice>
  ));
}
