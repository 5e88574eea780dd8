'use client';

import { School } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { hasCode } from '@/api/api-error';
import { useApiQuery } from '@/api/hooks';
import { SchoolLinks } from '@/links/school-links';
import { LinkButton } from '@/ui/button';
import { Page } from '@/ui/page';
import { EmptyState, LoadingOrError } from '@/ui/states';
import { BorrowedSection } from './borrowed-section';
import { CollectionsSection } from './collections-section';
import { InvitationsSection } from './invitations-section';
import { PeopleSection } from './people-section';
import { SchoolMenu } from './school-menu';
import { SchoolQuery } from './school-query';
import { texts } from './texts';

export function SchoolScreen(): ReactNode {
  const id = useSearchParams().get('id') ?? '';
  const { data, error, refetch } = useApiQuery(SchoolQuery, { id });

  if (hasCode(error, 'NOT_FOUND')) {
    return (
      <EmptyState
        icon={<School />}
        title={texts.notMember()}
        level={1}
        action={<LinkButton href="/schools/">{texts.seeYourSchools()}</LinkButton>}
      >
        {texts.aboutNotMember()}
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
      description={texts.yourRoleHere({ role: data.school.viewerRole })}
      back={{ href: '/schools/', label: texts.schools() }}
      actions={<SchoolMenu school={school} />}
      width="narrow"
    >
      <CollectionsSection
        school={school}
        collections={collections.filter((collection) => collection.school.id === id)}
      />
      <PeopleSection school={school} />
      <InvitationsSection school={school} />
      <SchoolLinks schoolId={school.id} />
      <BorrowedSection school={school} collections={collections} />
    </Page>
  );
}
