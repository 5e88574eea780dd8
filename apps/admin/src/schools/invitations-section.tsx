import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useApiMutation } from '@/api/hooks';
import { Button } from '@/ui/button';
import { Item, ItemList, Section } from '@/ui/section';
import { toast } from '@/ui/toast';
import { date, timeAgo } from '@/ui/wording';
import { roles } from './roles';
import type { School } from './school-query';

const Withdraw = graphql(`
  mutation Withdraw($id: ID!) {
    invitationWithdraw(id: $id) {
      id
    }
  }
`);

export function InvitationsSection({ school }: { school: School }): ReactNode {
  const withdraw = useApiMutation(Withdraw, {
    onSuccess: () => toast('That link no longer works.'),
    onError: ({ message }) => toast(message),
  });
  if (!school.invitations?.length) return null;

  return (
    <Section title="Invitations" description="Links that nobody has used yet.">
      <ItemList>
        {school.invitations.map(({ id, role, note, createdAt, expiresAt }) => {
          const name = note ?? `A link made ${timeAgo(createdAt)}`;
          const lastDay = date(expiresAt);
          return (
            <Item
              key={id}
              icon={<Link2 />}
              name={name}
              detail={`${roles[role].label} · until ${lastDay}`}
            >
              <Button
                size="small"
                aria-label={`Withdraw: ${name}`}
                onPress={() => withdraw.mutate({ id })}
              >
                Withdraw
              </Button>
            </Item>
          );
        })}
      </ItemList>
    </Section>
  );
}
