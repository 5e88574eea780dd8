import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasCode } from '@/api/api-error';
import { LinkButton } from '@/ui/button';
import { EmptyState } from '@/ui/states';

/** An address that was cut short counts too. */
export function meansNoDeck(error: unknown): boolean {
  return hasCode(error, 'NOT_FOUND', 'BAD_USER_INPUT');
}

export function MissingDeck(): ReactNode {
  return (
    <EmptyState
      icon={<SearchX />}
      title="This deck is not here"
      level={1}
      action={
        <>
          <LinkButton href="/" variant="primary">
            Go to the library
          </LinkButton>
          <LinkButton href="/?view=bin">Look in the bin</LinkButton>
        </>
      }
    >
      It may have been deleted, or it is not shared with you.
    </EmptyState>
  );
}
