'use client';

import { redirect, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { useApiQuery } from '@/api/hooks';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { LoadingOrError } from '@/ui/states';
import { Doorway } from './doorway';
import { InstallationQuery } from './installation';
import { ownPath } from './own-path';
import { ProviderButtons } from './provider-buttons';
import { SignInForm } from './sign-in-form';

export function SignInScreen(): ReactNode {
  const params = useSearchParams();
  const { data, error, refetch } = useApiQuery(InstallationQuery, {});
  if (!data) return <main>{<LoadingOrError error={error} level={1} onRetry={refetch} />}</main>;

  const next = ownPath(params.get('next'), location.origin);
  const signUp = next === '/' ? '/sign-up/' : `/sign-up/?${new URLSearchParams({ next })}`;
  if (data.installation.needsFirstAccount) redirect(signUp);

  return (
    <Doorway
      title="Sign in"
      description="Your word lists, ready to print as flashcards and games."
      footer={
        data.installation.signUpOpen ? (
          <>
            New here? <Link href={signUp}>Create an account</Link>
          </>
        ) : (
          'New here? Ask your school for an invitation link.'
        )
      }
    >
      {params.has('error') && (
        <Notice tone="error">
          That did not sign you in. If you have an account, sign in with its password, and link the
          provider on your account page. If you have none, ask your school for an invitation link.
        </Notice>
      )}
      <ProviderButtons next={next} />
      <SignInForm onDone={() => location.replace(next)} />
      <Muted>
        <Link href="/forgot-password/">Forgot your password?</Link>
      </Muted>
    </Doorway>
  );
}
