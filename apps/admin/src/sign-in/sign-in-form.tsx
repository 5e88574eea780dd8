import type { ReactNode } from 'react';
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
    <AccountForm route="sign-in/email" submitLabel="Sign in" onDone={onDone}>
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
