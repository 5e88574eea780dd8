import type { ReactNode } from 'react';
import { Select } from '@/ui/select';
import { Switch } from '@/ui/switch';
import type { List, SetList } from './list';
import type { Preview } from './operations';
import { texts } from './texts';

interface DeckChoicesProps {
  list: SetList;
  preview: Preview;
  isForNewDecks: boolean;
  onEachSheet: (list: List, sheets: string[]) => void;
}

/** Which sheet is read, and whether each sheet or section makes a deck. */
export function DeckChoices({
  list,
  preview,
  isForNewDecks,
  onEachSheet,
}: DeckChoicesProps): ReactNode {
  const { choices } = list.settings;
  const sheets = list.source.sheet ? [] : (preview.sheets ?? []);
  const sections = preview.layout?.sections ?? [];
  return (
    <>
      {sheets.length > 1 && (
        <Select
          label={texts.sheet()}
          options={sheets.map((name) => ({ value: name, label: name }))}
          value={choices.sheet ?? preview.sheet}
          onChange={(sheet) => list.change({ choices: { sheet } })}
        />
      )}
      {isForNewDecks && sheets.length > 1 && (
        <Switch
          label={texts.deckEachSheet({ count: sheets.length })}
          isSelected={false}
          onChange={() => onEachSheet(list, sheets)}
        />
      )}
      {isForNewDecks && sections.length > 1 && (
        <Switch
          label={texts.deckEachSection({ count: sections.length })}
          isSelected={choices.deckEach === 'SECTION'}
          onChange={(isOn) =>
            list.change({ choices: { ...choices, deckEach: isOn ? 'SECTION' : null } })
          }
        />
      )}
    </>
  );
}
