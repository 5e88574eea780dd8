import { Images } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { FindPicturesDialog } from './find-pictures-dialog';
import { texts } from './texts';

export function FindPicturesButton({ labelClassName }: { labelClassName?: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={<Images />} onPress={() => setOpen(true)}>
        <span className={labelClassName}>{texts.findPictures()}</span>
      </Button>
      {isOpen && <FindPicturesDialog onClose={() => setOpen(false)} />}
    </>
  );
}
