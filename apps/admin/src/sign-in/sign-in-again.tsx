import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Dialog } from '@/ui/dialog';
import { Muted } from '@/ui/layout';
import { ProviderButtons } from './provider-buttons';
import { SignInForm } from './sign-in-form';

export function SignInAgain({ email }: { email: string }): ReactNode {
  const queries = useQueryClient();
  return (
    <Dialog title="Sign in again">
      <Muted>
        Your sign-in has ended. Your work is still here, and you will carry on where you were.
      </Muted>
      <ProviderButtons next={location.pathname + location.search} />
      <SignInForm email={email} onDone={() => queries.invalidateQueries()} />
      <Muted>
        <a href="/sign-in/">Use another account</a>
      </Muted>
    </Dialog>
  );
}
