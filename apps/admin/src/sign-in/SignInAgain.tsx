import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Dialog } from '@/ui/Dialog';
import { Muted } from '@/ui/Layout';
import { ProviderButtons } from './ProviderButtons';
import { SignInForm } from './SignInForm';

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
