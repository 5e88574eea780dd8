import { toSearchText } from '@deckwright/deck';

/** An index entry has room for no more. */
const LONGEST_KEY = 800;

const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode keeps each script's digits together, from zero to nine. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) as number;
  let first = code;
  while (isDigit(first - 1)) first--;
  return (code - first) % 10;
}

/** The words and numbers of a title, without case, accents, punctuation or leading zeros. */
export function wordsOfTitle(title: string): string[] {
  const plain = toSearchText(title).replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)));
  return (plain.match(/\d+|\p{L}[\p{L}\p{M}]*/gu) ?? []).map((word) =>
    word.replace(/^0+(?=\d)/, ''),
  );
}

/** A longer number is a larger one, so its length comes first. */
function withLength(number: string): string {
  return `${'9'.repeat(Math.floor(number.length / 9))}${number.length % 9}${number}`;
}

/** Compared byte by byte, these put Unit 2 before Unit 10. Decks store theirs: a change needs a migration. */
export function titleKeyOf(title: string): string {
  return wordsOfTitle(title)
    .join(' ')
    .replace(/\d+/g, withLength)
    .slice(0, LONGEST_KEY)
    .toWellFormed();
}

export function compareKeys(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
