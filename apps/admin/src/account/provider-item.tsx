import { LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { authRequest } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useSingleMutation } from '@/api/use-single-mutation';
import { Button } from '@/ui/button';
import { DialogButton } from '@/ui/dialog-button';
import { MutationDialog } from '@/ui/mutation-dialog';
import { Item } from '@/ui/section';
import { toast } from '@/ui/toast';
import type { Provider } from './account-query';
import { texts } from './texts';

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
  const link = useSingleMutation({
    mutationFn: () =>
      authRequest<{ url: string }>('link-social', {
        provider: id,
        callbackURL: '/account/',
        errorCallbackURL: '/account/',
      }),
    onSuccess: ({ url }) => location.assign(url),
    onError: ({ message }) => toast(message),
  });
  return (
    <Item icon={<LogIn />} name={name} detail={isLinked ? texts.isLinked() : texts.isNotLinked()}>
      {isLinked ? (
        <DialogButton
          size="small"
          aria-label={texts.unlinkNamed({ name })}
          dialog={(close) => (
            <MutationDialog
              title={texts.askUnlink({ name })}
              mutation={Unlink}
              variables={() => ({ id })}
              submitLabel={texts.unlink()}
              isDanger
              onClose={close}
            >
              <p>{texts.afterUnlinking()}</p>
            </MutationDialog>
          )}
        >
          {texts.unlink()}
        </DialogButton>
      ) : (
        <Button
          size="small"
          aria-label={texts.linkNamed({ name })}
          isPending={link.isPending}
          onPress={() => link.mutate()}
        >
          {texts.link()}
        </Button>
      )}
    </Item>
  );
}
