import type { Wording } from '@deckwright/deck';
import { at } from '../lists';
import { say } from './messages';

/** A, B, C in the paper's alphabet, and after its last letter AA, AB. Counted from 0. */
export function letterAt(index: number, wording: Wording): string {
  const letters = wording(say.alphabet()).split(' ');
  const round = Math.floor(index / letters.length);
  return (round > 0 ? letterAt(round - 1, wording) : '') + at(letters, index % letters.length);
}
