import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { joinTitle } from '@/library/collection-groups';
import { CollectionTitleFields } from '@/library/collection-title-fields';
import { IconButton } from '@/ui/button';
import { Menu, MenuItem } from '@/ui/menu';
import { MutationDialog } from '@/ui/mutation-dialog';
import { Notice } from '@/ui/notice';
import { Select } from '@/ui/select';
import type { Collection } from './school-query';
import { texts } from './texts';

const RenameCollection = graphql(`
  mutation RenameCollection($id: ID!, $title: String!) {
    collectionRename(id: $id, title: $title) {
      id
    }
  }
`);

const DeleteCollection = graphql(`
  mutation DeleteCollection($id: ID!, $moveDecksTo: ID) {
    collectionDelete(id: $id, moveDecksTo: $moveDecksTo)
  }
`);

interface CollectionMenuProps {
  collection: Collection;
  /** The rest of the school's. */
  others: Collection[];
}

function DeleteDialog({
  collection,
  others,
  onClose,
}: CollectionMenuProps & { onClose: () => void }): ReactNode {
  // A shared one is never chosen unasked, since other schools would see the decks.
  const [heirId, setHeirId] = useState(others.find(({ shares }) => !shares.length)?.id ?? null);
  return (
    <MutationDialog
      title={texts.askDeleteCollection({ title: collection.title })}
      mutation={DeleteCollection}
      variables={() => ({ id: collection.id, moveDecksTo: heirId })}
      submitLabel={texts.deleteCollection()}
      isDanger
      onClose={onClose}
    >
      <p>{others.length > 0 ? texts.decksStay() : texts.decksNeedAPlace()}</p>
      {others.length > 0 && (
        <Select
          label={texts.moveAnyDecksTo()}
          options={others.map(({ id, title, shares }) => ({
            value: id,
            label: title,
            description: shares.length ? texts.sharedWithOtherSchools() : undefined,
          }))}
          value={heirId}
          onChange={setHeirId}
        />
      )}
      {collection.shares.length > 0 && <Notice tone="warning">{texts.borrowersLoseIt()}</Notice>}
    </MutationDialog>
  );
}

export function CollectionMenu({ collection, others }: CollectionMenuProps): ReactNode {
  const [dialog, setDialog] = useState<'rename' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  return (
    <>
      <Menu
        trigger={
          <IconButton label={texts.moreFor({ title: collection.title })} icon={<Ellipsis />} />
        }
      >
        <MenuItem icon={<Pencil />} onAction={() => setDialog('rename')}>
          {texts.rename()}
        </MenuItem>
        <MenuItem icon={<Trash2 />} onAction={() => setDialog('delete')} isDanger>
          {texts.delete()}
        </MenuItem>
      </Menu>
      {dialog === 'rename' && (
        <MutationDialog
          title={texts.renameCollection()}
          mutation={RenameCollection}
          variables={(typed) => ({
            id: collection.id,
            title: joinTitle({ group: typed('group'), name: typed('name') }),
          })}
          submitLabel={texts.rename()}
          onClose={close}
        >
          <CollectionTitleFields title={collection.title} />
        </MutationDialog>
      )}
      {dialog === 'delete' && <DeleteDialog {...{ collection, others }} onClose={close} />}
    </>
  );
}
