import { useMutation } from '@tanstack/react-query';
import { LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { authRequest } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useApiMutation } from '@/api/hooks';
import { Button } from '@/ui/button';
import { Item } from '@/ui/section';
import { toast } from '@/ui/toast';
import type { Provider } from './account-query';

const Unlink = graphql(`
  mutation UnlinkProvider($id: ID!) {
    providerUnlink(id: $id)
  }
`);

export function ProviderItem({
  provider: { id, name },
  isLinked,
}: {
  provider: Provider;
  isLinked: boolean;
}): ReactNode {
  const unlink = useApiMutation(Unlink, { onError: ({ message }) => toast(message) });
  const link = useMutation({
    mutationFn: () =>
      authRequest<{ url: string }>('link-social', {
        provider: id,
        callbackURL: '/account/',
        errorCallbackURL: '/account/',
      }),
    onSuccess: ({ url }) => location.assign(url),
    onError: ({ message }) => toast(message),
  });
  const action = isLinked ? 'Unlink' : 'Link';
  return (
    <Item
      icon={<LogIn />}
      name={name}
      detail={isLinked ? 'Linked. You can sign in with it.' : 'Link it to sign in with it.'}
    >
      <Button
        size="small"
        aria-label={`${action} ${name}`}
        onPress={() => (isLinked ? unlink.mutate({ id }) : link.mutate())}
      >
        {action}
      </Button>
    </Item>
  );
}
