import { createHash } from 'node:crypto';

/** A stored picture is named by its bytes. */
export function pictureIdOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}
