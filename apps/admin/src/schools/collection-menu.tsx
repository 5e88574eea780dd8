import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { IconButton } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Menu, MenuItem } from '@/ui/menu';
import { MutationDialog } from '@/ui/mutation-dialog';
import { Notice } from '@/ui/notice';
import { Select } from '@/ui/select';
import type { Collection } from './school-query';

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
      title={`Delete ${collection.title}?`}
      mutation={DeleteCollection}
      variables={() => ({ id: collection.id, moveDecksTo: heirId })}
      submitLabel="Delete collection"
      isDanger
      onClose={onClose}
    >
      <p>
        No deck is deleted with it.{' '}
        {others.length === 0 && 'If it has any, first make another collection to take them.'}
      </p>
      {others.length > 0 && (
        <Select
          label="Move any decks to"
          options={others.map(({ id, title, shares }) => ({
            value: id,
            label: title,
            description: shares.length ? 'Shared with other schools' : undefined,
          }))}
          value={heirId}
          onChange={setHeirId}
        />
      )}
      {collection.shares.length > 0 && (
        <Notice tone="warning">The schools that it is shared with will lose it.</Notice>
      )}
    </MutationDialog>
  );
}

export function CollectionMenu({ collection, others }: CollectionMenuProps): ReactNode {
  const [dialog, setDialog] = useState<'rename' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  return (
    <>
      <Menu trigger={<IconButton label={`More for ${collection.title}`} icon={<Ellipsis />} />}>
        <MenuItem icon={<Pencil />} onAction={() => setDialog('rename')}>
          Rename
        </MenuItem>
        <MenuItem icon={<Trash2 />} onAction={() => setDialog('delete')} isDanger>
          Delete
        </MenuItem>
      </Menu>
      {dialog === 'rename' && (
        <MutationDialog
          title="Rename collection"
          mutation={RenameCollection}
          variables={(typed) => ({ id: collection.id, title: typed('title') })}
          submitLabel="Rename"
          onClose={close}
        >
          <TextField
            label="Title"
            name="title"
            defaultValue={collection.title}
            autoFocus
            isRequired
          />
        </MutationDialog>
      )}
      {dialog === 'delete' && <DeleteDialog {...{ collection, others }} onClose={close} />}
    </>
  );
}
