import type { ReactNode } from 'react';
import { useSingleMutation } from '@/api/use-single-mutation';
import { Button, type ButtonProps } from './button';
import { toast } from './toast';

/** It takes no second press until its work is done, and says in a toast why that failed. */
export function WorkButton({
  work,
  ...props
}: ButtonProps & { work: () => Promise<unknown> }): ReactNode {
  const { mutate, isPending } = useSingleMutation({
    mutationFn: work,
    onError: ({ message }) => toast(message),
  });
  return <Button {...props} isPending={isPending} onPress={() => mutate()} />;
}
