import { useState, useTransition, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Dialog, DialogActions } from '@/ui/dialog';
import { Select } from '@/ui/select';
import type { Collection } from './collections';

interface DestinationDialogProps {
  verb: 'Copy' | 'Move' | 'Share';
  title: string;
  collections: Collection[];
  offersPrivate: boolean;
  onChoose: (collectionId: string | null) => Promise<void>;
  onClose: () => void;
}

const privately = {
  value: 'private',
  label: 'My private decks',
  description: 'Only you will see it.',
};

export function DestinationDialog({
  verb,
  title,
  collections,
  offersPrivate,
  onChoose,
  onClose,
}: DestinationDialogProps): ReactNode {
  const shared = collections.map(({ id, title: label, school }) => ({
    value: id,
    label,
    description: school.name,
  }));
  const options = offersPrivate ? [privately, ...shared] : shared;
  const [chosen, setChosen] = useState((verb !== 'Copy' && shared[0]?.value) || privately.value);
  const [isPending, startTransition] = useTransition();
  const collection = collections.find(({ id }) => id === chosen);

  return (
    <Dialog title={`${verb} “${title}”`} onClose={onClose}>
      <Select
        label={verb === 'Share' ? 'Share in' : `${verb} to`}
        description={
          collection
            ? `Everyone at ${collection.school.name} will see it, and any school that this collection is shared with.`
            : privately.description
        }
        options={options}
        value={chosen}
        onChange={setChosen}
      />
      <DialogActions>
        <Button onPress={onClose}>Cancel</Button>
        <Button
          variant="primary"
          isPending={isPending}
          onPress={() => startTransition(() => onChoose(collection?.id ?? null))}
        >
          {verb}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
