export type Pair = [front: string, back: string];

const SYLLABLES = 'la mé ti ro çu ne pa vi on tre che mi sa fleu do ran bu jour ke èl'.split(' ');

let wordsMade = 0;

/** Four syllables spell out a count, so no word comes twice and no cache of shaped text helps. */
function freshWord(): string {
  const count = wordsMade++;
  const digits = [1, 20, 400, 8000].map((place) => Math.floor(count / place) % 20);
  return digits.map((digit) => SYLLABLES[digit]).join('');
}

/** Faces of one, two and three words in turn, like a vocabulary list. */
export function wordPairs(count: number): Pair[] {
  const face = (index: number) => ['', 'le ', 'à la '][index % 3] + freshWord();
  return Array.from({ length: count }, (_, index) => [face(index), face(index + 1)]);
}

/** The texts on each page of default cards, four to a sheet, with the backs mirrored. */
export function pagesOf(pairs: Pair[]): string[][] {
  return Array.from({ length: Math.ceil(pairs.length / 4) }, (_, sheet) => [
    [0, 1, 2, 3].map((slot) => pairs[4 * sheet + slot]?.[0] ?? ''),
    [1, 0, 3, 2].map((slot) => pairs[4 * sheet + slot]?.[1] ?? ''),
  ]).flat();
}
