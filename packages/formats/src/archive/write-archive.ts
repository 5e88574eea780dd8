import { strToU8, zipSync, type Zippable } from 'fflate';
import type { ListDeck } from '../deck';
import { MANIFEST, PICTURE_FOLDER, VERSION } from './manifest';

/** `pictures` holds the bytes for every name that a card uses. */
export function writeArchive(decks: ListDeck[], pictures: Map<string, Uint8Array>): Uint8Array {
  const manifest = { format: 'deckwright', version: VERSION, decks };
  const files: Zippable = { [MANIFEST]: strToU8(JSON.stringify(manifest, null, 1)) };
  // Pictures are compressed already.
  for (const [name, bytes] of pictures) files[PICTURE_FOLDER + name] = [bytes, { level: 0 }];
  return zipSync(files);
}
