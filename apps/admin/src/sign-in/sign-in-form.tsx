import type { ReactNode } from 'react';
import { authRequest } from '@/api/client';
import { TextField } from '@/ui/field';
import { AccountForm } from './account-form';

/** Given an email address, it signs in only that account. */
export function SignInForm({
  email,
  onDone,
}: {
  email?: string;
  onDone: () => unknown;
}): ReactNode {
  return (
    <AccountForm
      submitLabel="Sign in"
      onSubmit={(fields) => authRequest('sign-in/email', fields).then(onDone)}
    >
      <TextField
        label="Email"
        name="email"
        type="email"
        autoComplete="username"
        defaultValue={email}
        isReadOnly={!!email}
        autoFocus={!email}
        isRequired
      />
      <TextField
        label="Password"
        name="password"
        type="password"
        autoComplete="current-password"
        autoFocus={!!email}
        isRequired
      />
    </AccountForm>
  );
}
