import type { ReactNode } from 'react';
import { TextField } from '@/ui/field';
import { splitTitle } from './collection-groups';
import { texts } from './texts';

/** The fields `name` and `group`, for `joinTitle`. */
export function CollectionTitleFields({ title = '' }: { title?: string }): ReactNode {
  const { group, name } = splitTitle(title);
  return (
    <>
      <TextField
        label={texts.collectionTitle()}
        name="name"
        description={texts.aboutCollectionTitle()}
        defaultValue={name}
        autoFocus
        isRequired
      />
      <TextField
        label={texts.group()}
        name="group"
        description={texts.aboutGroup()}
        defaultValue={group}
      />
    </>
  );
}
