import type { ReactNode } from 'react';
import { Form } from 'react-aria-components';
import { useSingleMutation } from '@/api/use-single-mutation';
import { Button } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';

interface AccountFormProps {
  submitLabel: string;
  /** Takes the form's fields by their names. What it throws is shown. */
  onSubmit: (fields: Record<string, string>) => Promise<unknown>;
  children: ReactNode;
}

export function AccountForm({ submitLabel, onSubmit, children }: AccountFormProps): ReactNode {
  const submit = useSingleMutation({
    mutationFn: (fields: FormData) =>
      onSubmit(Object.fromEntries(fields) as Record<string, string>),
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
