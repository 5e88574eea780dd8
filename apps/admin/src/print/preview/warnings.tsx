import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { useChoices } from '../choices/choices';
import { useDeckQuery } from '../choices/use-deck-query';
import { texts } from './texts';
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

/**
 * Asked for once the sheet has come, which so need not wait until every card is fitted. A new choice
 * withdraws the question at once, to make way for its own sheet.
 */
export function Warnings({ plan, isUpdating }: { plan: Plan; isUpdating: boolean }): ReactNode {
  const { input } = useChoices();
  const enabled = !isUpdating && !!input.seed;
  const { data, error, refetch } = useDeckQuery(WarningsQuery, { input }, { enabled });
  if (error) {
    const retry = (
      <Button size="small" onPress={() => refetch()}>
        {texts.tryAgain()}
      </Button>
    );
    return (
      <Notice tone="warning" action={retry}>
        {texts.unchecked({ reason: error.message })}
      </Notice>
    );
  }
  // Those of the game before would offer fixes that do not belong to this one.
  if (!data || !(plan.settled.game in data.asked.input.game)) return null;
  return data.preview.warnings.map(({ code, message, cardIds: [cardId], fixes }) => (
    <Notice
      key={message}
      tone={code === 'CARDS_LEFT_OUT' || code === 'FEWER_CARDS' ? 'info' : 'warning'}
      action={
        <>
          <FixButtons fixes={fixes} size="small" />
          <EditorLink cardId={cardId} size="small" variant="quiet">
            {texts.edit()}
          </EditorLink>
        </>
      }
    >
      {message}
    </Notice>
  ));
}
