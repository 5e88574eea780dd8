import type { Side } from '@deckwright/deck';
import { useEffect, useRef, useState } from 'react';
import { useSingleMutation } from '@/api/use-single-mutation';
import { toast } from '@/ui/toast';
import type { Card } from '@/working-copy/model/card';
import type { DeckSession } from '@/working-copy/sync/deck-session';
import { useEditor } from '../../open-deck/editor-context';
import { storePictures, type Found } from './found-pictures';
import { illustrate, takeBack, type Illustration } from './illustrate';
import { texts } from './texts';

export interface Accepted {
  card: Card;
  found: Found;
}

interface Adding {
  add(accepted: Accepted[]): void;
  /** How many are stored, while it is under way. */
  progress: number | null;
  problem: string | null;
}

function putOnCards(session: DeckSession, side: Side, chosen: Illustration[]): void {
  session.takeIn();
  const faces = illustrate(session.copy, side, chosen);
  if (faces.length === 0) return toast(texts.added({ count: 0 }));
  session.change({ faces });
  void session.save();
  toast(texts.added({ count: faces.length }), {
    label: texts.undo(),
    onPress() {
      session.takeIn();
      session.change({ faces: takeBack(session.copy, faces) });
    },
  });
}

/** Stores the pictures, and puts them on their cards as one step. Closing the dialog stops it. */
export function useAddPictures(
  side: Side,
  onAdded: (cardIds: string[], isAll: boolean) => void,
): Adding {
  const { session } = useEditor();
  const [done, report] = useState(0);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  const { mutate, isPending, data, error } = useSingleMutation({
    async mutationFn(accepted: Accepted[]): Promise<string | null> {
      const { signal } = (running.current = new AbortController());
      const { pictures, problem } = await storePictures(
        accepted.map(({ found }) => found),
        { signal, report },
      );
      signal.throwIfAborted();
      const chosen = accepted.flatMap(({ card, found: { key, notes } }) => {
        const picture = pictures.get(key);
        return picture ? { card, picture, notes } : [];
      });
      if (chosen.length > 0) putOnCards(session, side, chosen);
      const count = accepted.length - chosen.length;
      onAdded(
        chosen.map(({ card }) => card.id),
        count === 0,
      );
      return problem && texts.notAdded({ count, reason: problem });
    },
  });
  return {
    add: mutate,
    progress: isPending ? done : null,
    problem: error?.message ?? data ?? null,
  };
}
