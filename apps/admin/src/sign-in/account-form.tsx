import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Form } from 'react-aria-components';
import { authRequest } from '@/api/client';
import { Button } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';

interface AccountFormProps {
  /** The account route that takes the form's fields by their names. */
  route: string;
  headers?: Record<string, string>;
  submitLabel: string;
  onDone: () => unknown;
  children: ReactNode;
}

export function AccountForm({
  route,
  headers,
  submitLabel,
  onDone,
  children,
}: AccountFormProps): ReactNode {
  const submit = useMutation({
    mutationFn: (fields: FormData) => authRequest(route, Object.fromEntries(fields), headers),
    onSuccess: () => onDone(),
  });
  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        submit.mutate(new FormData(event.currentTarget));
      }}
    >
      <Stack>
        {children}
        {submit.error && <Notice tone="error">{submit.error.message}</Notice>}
        <Button type="submit" variant="primary" size="large" isPending={submit.isPending}>
          {submitLabel}
        </Button>
      </Stack>
    </Form>
  );
}
