'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { useApiQuery } from '@/api/hooks';
import { LoadingOrError } from '@/ui/states';
import { Doorway } from './doorway';
import { InstallationQuery } from './installation';
import { ownPath } from './own-path';
import { ProviderButtons } from './provider-buttons';
import { SignUpForm } from './sign-up-form';

export function SignUpScreen(): ReactNode {
  const params = useSearchParams();
  const { data, error, refetch } = useApiQuery(InstallationQuery, {});
  if (!data) return <main>{<LoadingOrError error={error} level={1} onRetry={refetch} />}</main>;

  const { needsFirstAccount, needsSetupLink, signUpOpen } = data.installation;
  const setup = params.get('setup');
  const next = ownPath(params.get('next'), location.origin);
  const form = (
    <SignUpForm
      invitation={needsFirstAccount ? setup : null}
      onDone={() => location.replace(next)}
    />
  );
  const footer = (
    <>
      Have an account? <Link href={`/sign-in/?${new URLSearchParams({ next })}`}>Sign in</Link>
    </>
  );

  if (needsFirstAccount && needsSetupLink && !setup) {
    return (
      <Doorway title="Open the set-up link">
        <p>
          Nobody has an account here yet. To create the first one, open the link that Deckwright
          printed in its terminal or log when it started.
        </p>
      </Doorway>
    );
  }
  if (needsFirstAccount) {
    return (
      <Doorway
        title="Welcome to Deckwright"
        description="Create the first account. It runs this installation, and can invite colleagues later."
      >
        {form}
      </Doorway>
    );
  }
  if (!signUpOpen) {
    return (
      <Doorway title="Accounts are by invitation" footer={footer}>
        <p>
          Ask an admin of your school for an invitation link, and open it to create your account.
        </p>
      </Doorway>
    );
  }
  return (
    <Doorway title="Create your account" footer={footer}>
      <ProviderButtons next={next} />
      {form}
    </Doorway>
  );
}
