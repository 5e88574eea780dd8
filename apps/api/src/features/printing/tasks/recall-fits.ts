// The editor asks about a whole deck after each save, though only a card or two has changed. Threads
// are ended after large or abandoned tasks, so what they have fitted is kept in memory that all share.
import { createHash, randomInt } from 'node:crypto';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import type { Measures, Recall } from '@deckwright/layout';

/** Room for both faces of the largest deck, on its cards and on a key, three times over. */
const BUCKETS = 2 ** 15;
const SLOTS_IN_BUCKET = 8;
/** Six measures, then their seal. */
const SLOT_BYTES = 56;

const NAME = 'fitted text';
const memory =
  (getEnvironmentData(NAME) as SharedArrayBuffer | undefined) ??
  new SharedArrayBuffer(BUCKETS * SLOTS_IN_BUCKET * SLOT_BYTES);
const words = new BigUint64Array(memory);
const SLOT_WORDS = SLOT_BYTES / words.BYTES_PER_ELEMENT;

/** Gives the threads that this one starts from now on its memory of fits. */
export function shareFits(): void {
  setEnvironmentData(NAME, memory);
}

/** A slot's seal is its key mixed with its measures, so one that is half written matches no key. */
const mixed = (slot: BigUint64Array): bigint => slot.reduce((sum, word) => sum ^ word);

function toSlot(measures: Measures, key: bigint): BigUint64Array {
  const { width, height, fontSize, baseline, truncated, rightToLeft } = measures;
  const slot = new BigUint64Array(
    Float64Array.of(width, height, fontSize, baseline, +truncated, +rightToLeft, 0).buffer,
  );
  slot[SLOT_WORDS - 1] = mixed(slot) ^ key;
  return slot;
}

function fromSlot(slot: BigUint64Array): Measures {
  const [width = 0, height = 0, fontSize = 0, baseline = 0, truncated, rightToLeft] =
    new Float64Array(slot.buffer);
  return {
    width,
    height,
    fontSize,
    baseline,
    truncated: truncated === 1,
    rightToLeft: rightToLeft === 1,
  };
}

export const recallFit: Recall = (text, measure) => {
  const digest = createHash('sha256').update(text).digest();
  const key = digest.readBigUInt64BE(0);
  const first = (digest.readUInt32BE(8) % BUCKETS) * SLOTS_IN_BUCKET;
  const startOf = (place: number): number => (first + place) * SLOT_WORDS;

  let place = 0;
  for (; place < SLOTS_IN_BUCKET; place++) {
    const slot = words.slice(startOf(place), startOf(place + 1));
    if (mixed(slot) === key) return fromSlot(slot);
    if (slot.every((word) => word === 0n)) break;
  }
  const measures = measure();
  const isFull = place === SLOTS_IN_BUCKET;
  words.set(toSlot(measures, key), startOf(isFull ? randomInt(SLOTS_IN_BUCKET) : place));
  return measures;
};
