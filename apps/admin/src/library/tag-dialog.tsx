import { deckLimits, distinctTags, sameTag } from '@deckwright/deck';
import { useState, useTransition, type ReactNode } from 'react';
import { Form } from 'react-aria-components';
import { Button } from '@/ui/button';
import { Dialog, DialogActions } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { Stack } from '@/ui/layout';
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
  const [isPending, startTransition] = useTransition();

  const change = (tags: string[]): string[] => {
    const kept = tags.filter(
      (tag) => ![...chosen].some(([other, on]) => !on && sameTag(tag, other)),
    );
    const added = [...chosen.keys()].filter((tag) => chosen.get(tag));
    return distinctTags([...kept, ...added, typed.trim()].filter(Boolean));
  };
  const changing = decks.filter(({ tags }) => change(tags).join('\n') !== tags.join('\n'));
  const save = async (): Promise<void> => {
    if (await retag(changing, change)) onDone();
  };

  return (
    <Dialog title={texts.tagDecks({ count: decks.length })} onClose={onClose} isSticky={isPending}>
      <Form
        onSubmit={(event) => {
          event.preventDefault();
          if (!isPending) startTransition(save);
        }}
      >
        <Stack>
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
          <DialogActions>
            <Button onPress={onClose}>{texts.cancel()}</Button>
            <Button type="submit" variant="primary" isPending={isPending}>
              {texts.saveTags()}
            </Button>
          </DialogActions>
        </Stack>
      </Form>
    </Dialog>
  );
}
