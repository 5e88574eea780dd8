// The editor asks about a whole deck after each save, though only a card or two has changed. Threads
// are ended after large or abandoned tasks, so what they have fitted is kept in memory that all share.
import { hash, randomInt } from 'node:crypto';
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
const words = new Int32Array(memory);
const SLOT_WORDS = SLOT_BYTES / words.BYTES_PER_ELEMENT;

// One copy of a slot serves every call: a new typed array for each would take a fifth of a large print.
const slot = new Int32Array(SLOT_WORDS);
const slotMeasures = new Float64Array(slot.buffer);

/** Gives the threads that this one starts from now on its memory of fits. */
export function shareFits(): void {
  setEnvironmentData(NAME, memory);
}

/** Two words of a text's hash. */
type Key = [number, number];

/** A slot's seal is its key mixed with its measures, so one that is half written matches no key. */
function mixed(half: 0 | 1): number {
  let sum = 0;
  for (let word: number = half; word < SLOT_WORDS; word += 2) sum ^= slot[word] as number;
  return sum;
}

function copySlot(index: number): void {
  for (let word = 0; word < SLOT_WORDS; word++)
    slot[word] = words[index * SLOT_WORDS + word] as number;
}

function writeSlot(index: number, measures: Measures, key: Key): void {
  const { width, height, fontSize, baseline, truncated, rightToLeft } = measures;
  slotMeasures.set([width, height, fontSize, baseline, +truncated, +rightToLeft, 0]);
  slot.set([mixed(0) ^ key[0], mixed(1) ^ key[1]], SLOT_WORDS - 2);
  words.set(slot, index * SLOT_WORDS);
}

function measuresInSlot(): Measures {
  const [width = 0, height = 0, fontSize = 0, baseline = 0, truncated, rightToLeft] = slotMeasures;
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
  const digest = hash('sha256', text);
  const wordAt = (index: number): number => parseInt(digest.slice(8 * index, 8 * index + 8), 16);
  const key: Key = [wordAt(0) | 0, wordAt(1) | 0];
  const first = (wordAt(2) % BUCKETS) * SLOTS_IN_BUCKET;

  let place = 0;
  for (; place < SLOTS_IN_BUCKET; place++) {
    copySlot(first + place);
    if (mixed(0) === key[0] && mixed(1) === key[1]) return measuresInSlot();
    if (slot.every((word) => word === 0)) break;
  }
  const measures = measure();
  const isFull = place === SLOTS_IN_BUCKET;
  writeSlot(first + (isFull ? randomInt(SLOTS_IN_BUCKET) : place), measures, key);
  return measures;
};
