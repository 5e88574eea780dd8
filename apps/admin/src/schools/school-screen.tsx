'use client';

import { School } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { hasCode } from '@/api/api-error';
import { useApiQuery } from '@/api/hooks';
import { LinkButton } from '@/ui/button';
import { Page } from '@/ui/page';
import { EmptyState, LoadingOrError } from '@/ui/states';
import { BorrowedSection } from './borrowed-section';
import { CollectionsSection } from './collections-section';
import { InvitationsSection } from './invitations-section';
import { PeopleSection } from './people-section';
import { roles } from './roles';
import { SchoolMenu } from './school-menu';
import { SchoolQuery } from './school-query';

export function SchoolScreen(): ReactNode {
  const id = useSearchParams().get('id') ?? '';
  const { data, error, refetch } = useApiQuery(SchoolQuery, { id });

  if (hasCode(error, 'NOT_FOUND')) {
    return (
      <EmptyState
        icon={<School />}
        title="You are not in this school"
        level={1}
        action={<LinkButton href="/schools/">See your schools</LinkButton>}
      >
        Check the link, or ask an admin of the school for an invitation.
      </EmptyState>
    );
  }
  if (!data?.school?.viewerRole) {
    return <LoadingOrError error={error} level={1} onRetry={refetch} />;
  }

  const { school, collections } = data;
  return (
    <Page
      title={school.name}
      description={`You are ${roles[data.school.viewerRole].noun} here.`}
      back={{ href: '/schools/', label: 'Schools' }}
      actions={<SchoolMenu school={school} />}
      width="narrow"
    >
      <CollectionsSection
        school={school}
        collections={collections.filter((collection) => collection.school.id === id)}
      />
      <PeopleSection school={school} />
      <InvitationsSection school={school} />
      <BorrowedSection school={school} collections={collections} />
    </Page>
  );
}
