import type { ReactNode } from 'react';
import { TextField } from '@/ui/field';

export function NewPasswordField(props: { label: string; autoFocus?: boolean }): ReactNode {
  return (
    <TextField
      {...props}
      name="password"
      type="password"
      autoComplete="new-password"
      description="At least 8 characters."
      minLength={8}
      isRequired
    />
  );
}
