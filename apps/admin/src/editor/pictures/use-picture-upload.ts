import { useRef, useState } from 'react';
import { v4 as newId } from 'uuid';
import { hasCode, UNREACHABLE } from '@/api/api-error';
import { uploadFile, type Upload } from '@/api/client';
import { toast } from '@/ui/toast';
import { useEditor } from '../editor-context';
import type { Side } from '../model/card';
import { fillDown, type Patch } from '../model/commands';
import { cardOf, isShown } from '../model/working-copy';

/** Puts a picture on each card, from this one down. */
export type AddPictures = (files: File[], id: string, side: Side) => void;

export interface Uploads {
  /** How many pictures are not on their cards yet. */
  pending: number;
  /** Whether they wait for the connection or the sign-in to come back. */
  isWaiting: boolean;
  add: AddPictures;
  giveUp(): void;
}

const retryDelay = 2000;

/** Uploads go on while the teacher is elsewhere in the app, and leaving the app warns of them. */
export function usePictureUpload(): Uploads {
  const { session } = useEditor();
  const [pending, setPending] = useState(0);
  const [isWaiting, setWaiting] = useState(false);
  // One drop at a time, so that of two on one face the later stays.
  const queue = useRef(Promise.resolve());
  const patience = useRef(new AbortController());

  async function upload(file: File, signal: AbortSignal): Promise<Upload | null> {
    while (!signal.aborted) {
      try {
        return await uploadFile(file);
      } catch (error) {
        if (!hasCode(error, UNREACHABLE, 'UNAUTHENTICATED')) {
          toast(`“${file.name}” was not added. ${(error as Error).message}`);
          break;
        }
        setWaiting(!signal.aborted);
        await new Promise((resolve) => setTimeout(resolve, retryDelay));
      }
    }
    return null;
  }

  async function patchesFor(files: File[], side: Side, signal: AbortSignal): Promise<Patch[]> {
    const patches: Patch[] = [];
    for (const file of files) {
      const sent = await upload(file, signal);
      setWaiting(false);
      if (sent?.url) patches.push({ [side]: { picture: { id: sent.id, url: sent.url } } });
      else if (sent)
        toast(
          `“${file.name}” is not a picture. For a list, use “Add cards from a list or file” in the deck’s menu.`,
        );
    }
    return signal.aborted ? [] : patches;
  }

  const add: AddPictures = (files, id, side) => {
    const { signal } = patience.current;
    const isForNewCard = !isShown(session.copy, id);
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    setPending((amount) => amount + files.length);
    queue.current = queue.current.then(async () => {
      const patches = await patchesFor(files, side, signal);
      // An earlier drop on the empty last row may have taken it meanwhile.
      const isTaken = isForNewCard && cardOf(session.copy, id)[side].picture;
      if (patches.length > 0)
        session.change(fillDown(session.copy, isTaken ? newId() : id, patches));
      setPending((amount) => amount - files.length);
      removeEventListener('beforeunload', warn);
    });
  };

  function giveUp(): void {
    patience.current.abort();
    patience.current = new AbortController();
    setWaiting(false);
  }

  return { pending, isWaiting, add, giveUp };
}
