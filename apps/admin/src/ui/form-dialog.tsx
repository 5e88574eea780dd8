import type { ReactNode } from 'react';
import { Form } from 'react-aria-components';
import { Button } from './button';
import { Dialog, DialogActions } from './dialog';
import { Stack } from './layout';
import { Notice } from './notice';
import { texts } from './texts';

interface FormDialogProps {
  title: string;
  size?: 'wide';
  isSticky?: boolean;
  submitLabel?: string;
  isDanger?: boolean;
  isIncomplete?: boolean;
  isPending?: boolean;
  /** Why it was not taken. */
  refusal?: string;
  /** Buttons that stand before Cancel. */
  otherActions?: ReactNode;
  onSubmit: (fields: FormData) => void;
  onClose: () => void;
  children: ReactNode;
}

/** Fields, with Cancel and one button that Enter presses too. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, size, isSticky, isPending, refusal, onSubmit, onClose } = props;
  return (
    <Dialog {...{ title, size, onClose }} isSticky={isSticky || isPending}>
      <Form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit(new FormData(event.currentTarget));
        }}
      >
        <Stack>
          {props.children}
          {refusal && <Notice tone="error">{refusal}</Notice>}
          <DialogActions>
            {props.otherActions}
            <Button onPress={onClose}>{texts.cancel()}</Button>
            <Button
              type="submit"
              variant={props.isDanger ? 'danger' : 'primary'}
              isDisabled={props.isIncomplete}
              isPending={isPending}
            >
              {props.submitLabel ?? texts.done()}
            </Button>
          </DialogActions>
        </Stack>
      </Form>
    </Dialog>
  );
}
