import type { ReactNode } from 'react';
import { authRequest } from '@/api/client';
import { TextField } from '@/ui/field';
import { AccountForm } from './account-form';
import { NewPasswordField } from './new-password-field';

interface SignUpFormProps {
  /** The token of a set-up link or an invitation. */
  invitation?: string | null;
  onDone: () => unknown;
}

export function SignUpForm({ invitation, onDone }: SignUpFormProps): ReactNode {
  const headers = invitation ? { 'X-Invitation': invitation } : undefined;
  return (
    <AccountForm
      submitLabel="Create account"
      onSubmit={(fields) => authRequest('sign-up/email', fields, headers).then(onDone)}
    >
      <TextField label="Name" name="name" autoComplete="name" autoFocus isRequired />
      <TextField label="Email" name="email" type="email" autoComplete="username" isRequired />
      <NewPasswordField label="Password" />
    </AccountForm>
  );
}
