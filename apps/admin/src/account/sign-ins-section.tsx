import { MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useApiMutation } from '@/api/hooks';
import { Button } from '@/ui/button';
import { Muted } from '@/ui/layout';
import { Item, ItemList, Section } from '@/ui/section';
import { toast } from '@/ui/toast';
import { timeAgo } from '@/ui/wording';
import type { Account } from './account-query';
import { deviceName } from './device-name';

const EndSignIn = graphql(`
  mutation EndSignIn($id: ID!) {
    signInEnd(id: $id)
  }
`);

const EndOtherSignIns = graphql(`
  mutation EndOtherSignIns {
    signInEndOthers
  }
`);

export function SignInsSection({ signIns }: { signIns: Account['signIns'] }): ReactNode {
  const end = useApiMutation(EndSignIn, { onError: ({ message }) => toast(message) });
  const endOthers = useApiMutation(EndOtherSignIns, { onError: ({ message }) => toast(message) });
  return (
    <Section
      title="Where you are signed in"
      action={
        signIns.length > 1 && (
          <Button size="small" onPress={() => endOthers.mutate({})}>
            Sign out everywhere else
          </Button>
        )
      }
    >
      <ItemList>
        {signIns.map(({ id, userAgent, ipAddress, createdAt, isCurrent }) => {
          const name = deviceName(userAgent ?? '');
          const detail = `Signed in ${timeAgo(createdAt)}${ipAddress ? ` from ${ipAddress}` : ''}`;
          return (
            <Item key={id} icon={<MonitorSmartphone />} name={name} detail={detail}>
              {isCurrent ? (
                <Muted>This browser</Muted>
              ) : (
                <Button
                  size="small"
                  aria-label={`Sign out ${name}`}
                  onPress={() => end.mutate({ id })}
                >
                  Sign out
                </Button>
              )}
            </Item>
          );
        })}
      </ItemList>
    </Section>
  );
}
