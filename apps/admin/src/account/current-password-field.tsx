import type { ReactNode } from 'react';
import { TextField } from '@/ui/field';

export function CurrentPasswordField(): ReactNode {
  return (
    <TextField
      label="Current password"
      name="current"
      type="password"
      autoComplete="current-password"
      autoFocus
      isRequired
    />
  );
}
