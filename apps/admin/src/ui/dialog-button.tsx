import { useState, type ReactNode } from 'react';
import { Button, type ButtonProps } from './button';

/** A button with the dialog that it opens. */
export function DialogButton({
  dialog,
  ...props
}: ButtonProps & { dialog: (close: () => void) => ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...props} onPress={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
