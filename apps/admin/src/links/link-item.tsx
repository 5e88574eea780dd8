import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { date, sideBySide, timeAgo } from '@/language/formats';
import { DialogButton } from '@/ui/dialog-button';
import { MutationDialog } from '@/ui/mutation-dialog';
import { Item } from '@/ui/section';
import { toast } from '@/ui/toast';
import { RevokeLink, type DeckLink } from './operations';
import { texts } from './texts';

const origin = ({ creator, createdAt }: DeckLink): string =>
  texts.madeBy({ name: creator?.name ?? '', when: timeAgo(createdAt) });

export function describeLink(link: DeckLink): string {
  return sideBySide(origin(link), link.expiresAt && texts.until({ lastDay: date(link.expiresAt) }));
}

export function EndLinkButton({ link }: { link: DeckLink }): ReactNode {
  return (
    <DialogButton
      size="small"
      variant="danger"
      aria-label={texts.endNamed({ name: sideBySide(link.deckTitle, origin(link)) })}
      dialog={(close) => (
        <MutationDialog
          title={texts.askEnd()}
          mutation={RevokeLink}
          variables={() => ({ id: link.id })}
          submitLabel={texts.end()}
          isDanger
          onDone={() => {
            toast(texts.ended());
            close();
          }}
          onClose={close}
        >
          <p>{texts.afterEnding()}</p>
        </MutationDialog>
      )}
    >
      {texts.end()}
    </DialogButton>
  );
}

/** A link in a list. Its children are its buttons. */
export function LinkItem({ link, children }: { link: DeckLink; children: ReactNode }): ReactNode {
  return (
    <Item icon={<Link2 />} name={link.deckTitle} detail={describeLink(link)}>
      {children}
    </Item>
  );
}
