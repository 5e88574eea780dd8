import type { ReactNode } from 'react';
import { TextField } from '@/ui/field';
import { AccountForm } from './account-form';

interface SignUpFormProps {
  /** The token of a set-up link or an invitation. */
  invitation?: string | null;
  onDone: () => unknown;
}

export function SignUpForm({ invitation, onDone }: SignUpFormProps): ReactNode {
  return (
    <AccountForm
      route="sign-up/email"
      headers={invitation ? { 'X-Invitation': invitation } : undefined}
      submitLabel="Create account"
      onDone={onDone}
    >
      <TextField label="Name" name="name" autoComplete="name" autoFocus isRequired />
      <TextField label="Email" name="email" type="email" autoComplete="username" isRequired />
      <TextField
        label="Password"
        name="password"
        type="password"
        autoComplete="new-password"
        description="At least 8 characters."
        minLength={8}
        isRequired
      />
    </AccountForm>
  );
}
