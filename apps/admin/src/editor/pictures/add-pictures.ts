import type { Side } from '@deckwright/deck';
import { fillDown } from '@/working-copy/model/commands';
import type { WorkingCopy } from '@/working-copy/model/working-copy';
import type { DeckSession } from '@/working-copy/sync/deck-session';
import { addWaitingFile } from '@/working-copy/sync/waiting-files';

interface Among {
  /** The deck as the person saw it. */
  seen?: WorkingCopy;
  selected?: readonly string[];
}

/** Puts a picture on each card, from this one down. */
export function addPictures(
  session: DeckSession,
  files: File[],
  id: string,
  side: Side,
  { seen = session.known, selected }: Among = {},
): void {
  if (files.length === 0) return;
  const patches = files.map((file) => ({ [side]: { picture: addWaitingFile(file) } }));
  session.change(fillDown(seen, id, patches, selected));
  void session.save();
}
