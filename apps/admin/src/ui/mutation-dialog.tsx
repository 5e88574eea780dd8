import type { TadaDocumentNode } from 'gql.tada';
import type { ReactNode } from 'react';
import { useApiMutation } from '@/api/hooks';
import { FormDialog } from './form-dialog';

interface MutationDialogProps<Data, Variables> {
  title: string;
  mutation: TadaDocumentNode<Data, Variables>;
  /** `typed` gives what is in the field of that name. */
  variables: (typed: (name: string) => string) => NoInfer<Variables>;
  submitLabel: string;
  isDanger?: boolean;
  /** Without it, the dialog closes. */
  onDone?: (data: NoInfer<Data>) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A question or a short form that runs one mutation. A refusal keeps what was typed. */
export function MutationDialog<Data, Variables>({
  title,
  mutation,
  variables,
  submitLabel,
  isDanger,
  onClose,
  onDone = onClose,
  children,
}: MutationDialogProps<Data, Variables>): ReactNode {
  const { mutate, error, isPending } = useApiMutation(mutation, {
    onSuccess: onDone,
    isFinal: true,
  });
  return (
    <FormDialog
      {...{ title, submitLabel, isDanger, isPending, onClose }}
      refusal={error?.message}
      onSubmit={(fields) => mutate(variables((name) => String(fields.get(name) ?? '')))}
    >
      {children}
    </FormDialog>
  );
}
