import type { ReactNode } from 'react';
import { authRequest } from '@/api/client';
import { useApiQuery } from '@/api/hooks';
import { useSingleMutation } from '@/api/use-single-mutation';
import { Button } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { InstallationQuery } from './installation';
import { texts } from './texts';

interface ProviderButtonsProps {
  /** The path to come back to. */
  next: string;
  /** Lets the provider make an account while sign-up is closed. */
  invitation?: string;
}

/** A button for each sign-in provider that is set up. */
export function ProviderButtons({ next, invitation }: ProviderButtonsProps): ReactNode {
  const providers = useApiQuery(InstallationQuery, {}).data?.installation.providers;
  const start = useSingleMutation({
    mutationFn: (provider: string) =>
      authRequest<{ url: string }>(
        'sign-in/social',
        {
          provider,
          callbackURL: next,
          errorCallbackURL: `/sign-in/?${new URLSearchParams({ next })}`,
        },
        invitation ? { 'X-Invitation': invitation } : undefined,
      ),
    onSuccess: ({ url }) => location.assign(url),
  });
  if (!providers?.length) return null;
  return (
    <Stack gap={2}>
      {providers.map(({ id, name }) => (
        <Button
          key={id}
          size="large"
          isPending={start.isPending && start.variables === id}
          onPress={() => start.mutate(id)}
        >
          {texts.continueWith({ name })}
        </Button>
      ))}
      {start.error && <Notice tone="error">{start.error.message}</Notice>}
    </Stack>
  );
}
