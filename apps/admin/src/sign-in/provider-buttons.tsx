import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { authRequest } from '@/api/client';
import { useApiQuery } from '@/api/hooks';
import { Button } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { InstallationQuery } from './installation';

/** A button for each sign-in provider that is set up. `next` is the path to come back to. */
export function ProviderButtons({ next }: { next: string }): ReactNode {
  const providers = useApiQuery(InstallationQuery, {}).data?.installation.providers;
  const start = useMutation({
    mutationFn: (provider: string) =>
      authRequest<{ url: string }>('sign-in/social', {
        provider,
        callbackURL: next,
        errorCallbackURL: `/sign-in/?${new URLSearchParams({ next })}`,
      }),
    onSuccess: ({ url }) => location.assign(url),
  });
  if (!providers?.length) return null;
  return (
    <Stack gap={2}>
      {providers.map(({ id, name }) => (
        <Button key={id} size="large" onPress={() => start.mutate(id)}>
          Continue with {name}
        </Button>
      ))}
      {start.error && <Notice tone="error">{start.error.message}</Notice>}
    </Stack>
  );
}
