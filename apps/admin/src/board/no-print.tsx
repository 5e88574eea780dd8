import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasCode } from '@/api/api-error';
import { LinkButton } from '@/ui/button';
import { EmptyState, LoadingOrError } from '@/ui/states';
import { texts } from './texts';

interface NoPrintProps {
  query: { isSuccess: boolean; error: Error | null; refetch(): unknown };
}

/** Stands in for a print that is still loading, or that has nothing of this kind to show. */
export function NoPrint({ query: { isSuccess, error, refetch } }: NoPrintProps): ReactNode {
  if (!isSuccess && !hasCode(error, 'NOT_FOUND', 'BAD_USER_INPUT')) {
    return <LoadingOrError error={error} level={1} onRetry={refetch} />;
  }
  return (
    <EmptyState
      icon={<SearchX />}
      title={texts.missing()}
      level={1}
      action={
        <LinkButton href="/board/" variant="primary">
          {texts.findPrint()}
        </LinkButton>
      }
    >
      {texts.aboutMissing()}
    </EmptyState>
  );
}
