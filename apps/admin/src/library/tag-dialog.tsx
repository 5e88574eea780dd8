import { deckLimits, distinctTags, sameTag } from '@deckwright/deck';
import { useState, type ReactNode } from 'react';
import { useSingleMutation } from '@/api/use-single-mutation';
import { TextField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { texts } from './texts';
import { Tick } from './tick';
import { useDeckActions, type Tagged } from './use-deck-actions';

interface TagDialogProps {
  decks: Tagged[];
  onDone: () => void;
  onClose: () => void;
}

export function TagDialog({ decks, onDone, onClose }: TagDialogProps): ReactNode {
  const { retag } = useDeckActions();
  const [typed, setTyped] = useState('');
  // True puts a tag on every deck, and false takes it off. Any other stays where it is.
  const [chosen, setChosen] = useState(new Map<string, boolean>());

  const change = (tags: string[]): string[] => {
    const kept = tags.filter(
      (tag) => ![...chosen].some(([other, on]) => !on && sameTag(tag, other)),
    );
    const added = [...chosen.keys()].filter((tag) => chosen.get(tag));
    return distinctTags([...kept, ...added, typed.trim()].filter(Boolean));
  };
  const changing = decks.filter(({ tags }) => change(tags).join('\n') !== tags.join('\n'));
  const save = useSingleMutation({
    mutationFn: async () => (await retag(changing, change)) && onDone(),
  });

  return (
    <FormDialog
      title={texts.tagDecks({ count: decks.length })}
      submitLabel={texts.saveTags()}
      isPending={save.isPending}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <TextField
        label={texts.addTag()}
        value={typed}
        onChange={setTyped}
        maxLength={deckLimits.charactersInTag}
        autoFocus
      />
      <div>
        {distinctTags([...new Set(decks.flatMap(({ tags }) => tags))]).map((tag) => {
          const having = decks.filter(({ tags }) => tags.some((other) => sameTag(tag, other)));
          return (
            <Tick
              key={tag}
              state={chosen.get(tag) ?? (having.length === decks.length || 'mixed')}
              onChange={(on) => setChosen(new Map(chosen).set(tag, on))}
            >
              <bdi>{tag}</bdi>
            </Tick>
          );
        })}
      </div>
    </FormDialog>
  );
}
