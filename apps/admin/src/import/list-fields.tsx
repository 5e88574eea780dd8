import type { ReactNode } from 'react';
import { NewDeckFields, RepeatsField } from './destination-fields';
import { suggestDetails, type SetList } from './list';
import type { DeckToFill, Preview } from './operations';

interface ListFieldsProps {
  list: SetList;
  preview: Preview | undefined;
  deck: DeckToFill | undefined;
}

/** What becomes of a list: the title and languages of its deck, or what to do with its repeats. */
export function ListFields({ list, preview, deck }: ListFieldsProps): ReactNode {
  const { settings, change } = list;
  if (deck) {
    return (
      <RepeatsField
        count={preview?.repeatCount ?? 0}
        value={settings.repeats}
        onChange={(repeats) => change({ repeats })}
      />
    );
  }
  // Each of several decks has its own, in the preview.
  if (preview && preview.decks.length > 1) return null;
  return (
    <NewDeckFields
      details={settings.details}
      suggested={suggestDetails(list, preview)}
      asksLanguages={preview?.kind !== 'ARCHIVE'}
      onChange={(details) => change({ details })}
    />
  );
}
