import {
  GraduationCap,
  Megaphone,
  Presentation,
  QrCode,
  Share2,
  Smartphone,
  Users,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Managed } from '@/library/managed-deck';
import { ShareWithColleagues } from '@/library/share-with-colleagues';
import { Button } from '@/ui/button';
import { Menu, MenuItem } from '@/ui/menu';
import { LinksDialog } from './links-dialog';
import { texts } from './texts';

/** For those who may make a link. A deck in a collection is already shared with colleagues. */
export function ShareMenu({ deck }: { deck: Managed }): ReactNode {
  const [open, setOpen] = useState<'pupils' | 'colleagues' | null>(null);
  const close = (): void => setOpen(null);
  const button = (onPress?: () => void): ReactNode => (
    <Button variant="quiet" icon={<Share2 />} onPress={onPress}>
      {texts.share()}
    </Button>
  );
  return (
    <>
      {deck.collection === null ? (
        <Menu trigger={button()}>
          <MenuItem
            icon={<QrCode />}
            description={texts.aboutWithPupils()}
            onAction={() => setOpen('pupils')}
          >
            {texts.withPupils()}
          </MenuItem>
          <MenuItem
            icon={<Users />}
            description={texts.aboutWithColleagues()}
            onAction={() => setOpen('colleagues')}
          >
            {texts.withColleagues()}
          </MenuItem>
        </Menu>
      ) : (
        button(() => setOpen('pupils'))
      )}
      {open === 'pupils' && <LinksDialog deckId={deck.id} onClose={close} />}
      {open === 'colleagues' && <ShareWithColleagues deck={deck} onClose={close} />}
    </>
  );
}

export function PractiseMenu({
  deckId,
  isDisabled,
}: {
  deckId: string;
  isDisabled: boolean;
}): ReactNode {
  return (
    <Menu
      trigger={
        <Button variant="quiet" icon={<GraduationCap />} isDisabled={isDisabled}>
          {texts.practise()}
        </Button>
      }
    >
      <MenuItem
        icon={<Presentation />}
        description={texts.aboutWhiteboard()}
        href={`/try/?deck=${deckId}&board`}
      >
        {texts.whiteboard()}
      </MenuItem>
      <MenuItem
        icon={<Megaphone />}
        description={texts.aboutCalling()}
        href={`/board/?deck=${deckId}`}
      >
        {texts.callOrShow()}
      </MenuItem>
      <MenuItem
        icon={<Smartphone />}
        description={texts.aboutTrying()}
        href={`/try/?deck=${deckId}`}
      >
        {texts.tryAsPupil()}
      </MenuItem>
    </Menu>
  );
}
