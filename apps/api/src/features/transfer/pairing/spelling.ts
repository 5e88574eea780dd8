import { asSeen } from '@deckwright/deck';

const AS_KEYED: Record<string, string> = {
  '…': '...',
  '–': '-',
  '—': '-',
  '‑': '-',
  '½': '1/2',
  '¼': '1/4',
  '¾': '3/4',
};

/** Text without what a word processor does to its quotes, dashes, fractions and spaces. */
export function asTyped(text: string): string {
  return asSeen(text)
    .replace(/[‘’‚]/g, "'")
    .replace(/[“”„]|« ?| ?»/g, '"')
    .replace(/[…–—‑]|(?<!\d)[½¼¾]/g, (mark) => AS_KEYED[mark] ?? mark)
    .replace(/ (?=[?!:;])/g, '');
}

/** Likewise, and without the capitals that it gives to sentences. `CO` is still not `Co`. */
export function withoutCapitals(typed: string): string {
  return typed.replace(/(?<=^[¿¡"'(]?|[.?!] )\p{Lu}|\bI\b/gu, (letter) =>
    letter === 'İ' ? 'i' : letter.toLowerCase(),
  );
}

/** Whether one reads as a correction of the other: it has all of its words, or most of its letters. */
export function isAlike(a: string, b: string): boolean {
  const [short = '', long = ''] = [a, b]
    .map((text) => asTyped(text).toLowerCase())
    .sort((one, other) => one.length - other.length);
  const words = new Set(long.split(/[ ,;]+/));
  if (short === '' || short.split(/[ ,;]+/).every((word) => words.has(word))) return true;
  const spare = new Map<string, number>();
  for (const letter of long) spare.set(letter, (spare.get(letter) ?? 0) + 1);
  const shared = [...short].filter((letter) => {
    const left = spare.get(letter) ?? 0;
    spare.set(letter, left - 1);
    return left > 0;
  });
  return shared.length >= 0.75 * long.length;
}
