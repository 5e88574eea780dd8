import { Refusal } from '@deckwright/deck';
import { say } from './messages';
import type { PictureLoader } from './reading';

export function damagedFile(): Refusal {
  return new Refusal('BAD_USER_INPUT', say.damaged());
}

/** Runs a library on a stranger's bytes, where any failure means that the bytes are wrong. */
export async function unlessDamaged<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Refusal ? error : damagedFile();
  }
}

/** A picture that cannot be unpacked comes as no bytes, to be named with those that cannot be read. */
export function emptyIfDamaged(load: PictureLoader): PictureLoader {
  return (name) =>
    load(name).catch((error: unknown) => {
      if (error instanceof Refusal && error.reason.id === say.damaged().id) return new Uint8Array();
      throw error;
    });
}
