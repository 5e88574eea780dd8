'use client';

import { Plus, School } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { DialogButton } from '@/ui/dialog-button';
import { TextField } from '@/ui/field';
import { Panel } from '@/ui/layout';
import { MutationDialog } from '@/ui/mutation-dialog';
import { Page } from '@/ui/page';
import { Item, ItemList } from '@/ui/section';
import { EmptyState, LoadingOrError } from '@/ui/states';
import { count } from '@/ui/wording';
import { roles } from './roles';

const SchoolsQuery = graphql(`
  query Schools {
    viewer {
      canFoundSchool
    }
    schools {
      id
      name
      viewerRole
      members {
        role
      }
    }
  }
`);

const FoundSchool = graphql(`
  mutation FoundSchool($name: String!) {
    schoolCreate(name: $name) {
      id
    }
  }
`);

function FoundSchoolButton(): ReactNode {
  const router = useRouter();
  return (
    <DialogButton
      variant="primary"
      icon={<Plus />}
      dialog={(close) => (
        <MutationDialog
          title="New school"
          mutation={FoundSchool}
          variables={(typed) => ({ name: typed('name') })}
          submitLabel="Create school"
          onDone={({ schoolCreate }) => router.push(`/school/?id=${schoolCreate.id}`)}
          onClose={close}
        >
          <TextField
            label="Name"
            name="name"
            description="A school or a department. You will be its admin."
            autoFocus
            isRequired
          />
        </MutationDialog>
      )}
    >
      New school
    </DialogButton>
  );
}

export function SchoolsScreen(): ReactNode {
  const { data, error, refetch } = useApiQuery(SchoolsQuery, {});
  const found = data?.viewer?.canFoundSchool && <FoundSchoolButton />;
  return (
    <Page title="Schools" back={{ href: '/', label: 'Library' }} width="narrow" actions={found}>
      {!data ? (
        <LoadingOrError error={error} onRetry={refetch} />
      ) : data.schools.length === 0 ? (
        <EmptyState icon={<School />} title="You are not in a school yet">
          A school keeps one library for its teachers. To join one, ask its admin for an invitation
          link. {found ? 'Or start your own.' : 'To start one, ask whoever runs Deckwright here.'}
        </EmptyState>
      ) : (
        <Panel>
          <ItemList>
            {data.schools.map(({ id, name, viewerRole, members }) => (
              <Item
                key={id}
                icon={<School />}
                name={<Link href={`/school/?id=${id}`}>{name}</Link>}
                detail={`${count(members?.length ?? 0, 'person', 'people')} · You are ${roles[viewerRole ?? 'READER'].noun}`}
              />
            ))}
          </ItemList>
        </Panel>
      )}
    </Page>
  );
}
