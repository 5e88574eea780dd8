'use client';

import { useState, type ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { AccountForm } from '@/sign-in/account-form';
import { Doorway } from '@/sign-in/doorway';
import { InstallationQuery } from '@/sign-in/installation';
import { TextField } from '@/ui/field';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { LoadingOrError } from '@/ui/states';

const RequestReset = graphql(`
  mutation RequestReset($email: String!) {
    passwordResetRequest(email: $email)
  }
`);

export function ForgotPasswordScreen(): ReactNode {
  const { data, error, refetch } = useApiQuery(InstallationQuery, {});
  const [sentTo, setSentTo] = useState<string | null>(null);
  if (!data) {
    return <main>{<LoadingOrError error={error} level={1} onRetry={refetch} />}</main>;
  }

  async function send({ email = '' }: Record<string, string>): Promise<void> {
    await request(RequestReset, { email });
    setSentTo(email);
  }

  return (
    <Doorway title="Forgot your password?" footer={<Link href="/sign-in/">Back to sign-in</Link>}>
      {data.installation.sendsMail ? (
        <AccountForm submitLabel={sentTo ? 'Send it again' : 'Send me a link'} onSubmit={send}>
          <TextField
            label="Email"
            name="email"
            type="email"
            autoComplete="username"
            autoFocus
            isRequired
          />
          {sentTo && (
            <Notice tone="success">
              If {sentTo} has an account, a link is on its way. It works for an hour.
            </Notice>
          )}
        </AccountForm>
      ) : (
        <>
          <p>Ask whoever runs Deckwright here for a link with which to choose a new one.</p>
          <Muted>
            If that is you, run “deckwright reset-password” with your address on the server.
          </Muted>
        </>
      )}
    </Doorway>
  );
}
