import { FolderInput } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { CopyField } from '@/ui/copy-field';
import { DialogButton } from '@/ui/dialog-button';
import { MutationDialog } from '@/ui/mutation-dialog';
import { Item, ItemList, Section } from '@/ui/section';
import { count } from '@/ui/wording';
import { Unshare, type Collection, type School } from './school-query';

export function BorrowedSection({
  school,
  collections,
}: {
  school: School;
  collections: Collection[];
}): ReactNode {
  const loans = collections.flatMap((collection) =>
    collection.shares
      .filter((share) => share.school.id === school.id)
      .map(({ access }) => ({ ...collection, access })),
  );
  return (
    <Section title="From other schools">
      <ItemList>
        {loans.map(({ id, title, deckCount, access, school: owner }) => (
          <Item
            key={id}
            icon={<FolderInput />}
            name={<Link href={`/?collection=${id}`}>{title}</Link>}
            detail={`${count(deckCount, 'deck')} · shared by ${owner.name} to ${access.toLowerCase()}`}
          >
            {school.viewerRole === 'ADMIN' && (
              <DialogButton
                size="small"
                aria-label={`Hand back ${title}`}
                dialog={(close) => (
                  <MutationDialog
                    title={`Hand back ${title}?`}
                    mutation={Unshare}
                    variables={() => ({ id, schoolId: school.id })}
                    submitLabel="Hand back"
                    isDanger
                    onClose={close}
                  >
                    <p>Your school loses its decks, and keeps any copies that it has made.</p>
                  </MutationDialog>
                )}
              >
                Hand back
              </DialogButton>
            )}
          </Item>
        ))}
      </ItemList>
      <CopyField
        label="Your school’s code"
        value={school.id}
        description="Give it to a school that wants to share a collection with you. It shows them nothing but your school’s name."
      />
    </Section>
  );
}
