import { Refusal } from '@deckwright/deck';
import { strToU8, zipSync } from 'fflate';
import type { ListCard } from '../deck';
import { ownWords } from '../own-words';
import { readList } from '../read-list';
import type { Choices, Reading } from '../reading';

/** Throws a refusal as a teacher would read it. */
function inWords(error: unknown): never {
  if (!(error instanceof Refusal)) throw error;
  throw Object.assign(new Error(ownWords()(error.reason)), { code: error.code });
}

export function sidesOf(reading: Reading) {
  if (reading.problem) throw reading.problem;
  return reading.decks.flatMap(({ cards }) => cards.map((one) => [one.front.text, one.back.text]));
}

export function cardsIn({ decks }: Pick<Reading, 'decks'>): ListCard[] {
  return decks.flatMap(({ cards }) => cards.map(({ front, back }) => ({ front, back })));
}

/** Pasted cells, with `|` for each tab. */
export function readRows(lines: string[], choices?: Choices) {
  return readList({ text: lines.join('\n').replaceAll('|', '\t') }, choices);
}

export async function pasted(text: string, choices?: Choices) {
  return readList({ text }, choices).then(sidesOf).catch(inWords);
}

export async function saved(file: string | Uint8Array, choices?: Choices) {
  const bytes = typeof file === 'string' ? strToU8(file) : file;
  return readList({ bytes }, choices).then(sidesOf).catch(inWords);
}

export function zip(files: Record<string, string | Uint8Array>) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: '2020-01-01' }));
}

export function card(front: string, back: string, frontHint = '', backHint = ''): ListCard {
  return {
    front: { text: front, hint: frontHint, picture: null },
    back: { text: back, hint: backHint, picture: null },
  };
}
