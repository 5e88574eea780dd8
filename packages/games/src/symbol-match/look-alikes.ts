import { symbolKey, type Warning } from '@deckwright/deck';
import { cardIdsOf, type DealtFace } from '../deck/deck';
import { listed, nameDealtFace } from '../deck/naming';
import { say } from './messages';

/** Below this, one letter is so much of a word that changing it is plain to see. */
const SHORTEST_CONFUSABLE = 3;

const bareLetters = (face: DealtFace): string[] => [
  ...symbolKey(face)
    .normalize('NFD')
    .replace(/[\u0300-\u036F]/g, '')
    .normalize('NFC'),
];

/** Alike but for accents, or for one letter added, changed or swapped with its neighbour. */
function lookAlike(a: string[], b: string[]): boolean {
  const shortest = Math.min(a.length, b.length);
  let head = 0;
  while (head < shortest && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < shortest && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const [x, y] = [a.slice(head, a.length - tail), b.slice(head, b.length - tail)];
  if (x.length + y.length === 0) return true;
  if (shortest < SHORTEST_CONFUSABLE || !/^\p{L}+$/u.test([...x, ...y].join(''))) return false;
  const swapped = x.length === 2 && x.toReversed().join() === y.join();
  return swapped || Math.max(x.length, y.length) === 1;
}

export function lookAlikeWarnings(symbols: readonly DealtFace[]): Warning[] {
  const words = symbols
    .filter((face) => !face.picture)
    .map((face) => ({ face, letters: bareLetters(face) }));
  const pairs = words.flatMap((word, index) =>
    words
      .slice(index + 1)
      .filter(({ face }) => face.origin.cardId !== word.face.origin.cardId)
      .filter(({ letters }) => lookAlike(word.letters, letters))
      .map(({ face }) => [word.face, face] as const),
  );
  if (pairs.length === 0) return [];
  const named = listed(
    pairs,
    ([one, other]) => say.pair({ one: nameDealtFace(one), other: nameDealtFace(other) }),
    4,
  );
  return [
    {
      code: 'LOOK_ALIKE',
      message: say.lookAlikes({ pairs: named }),
      cardIds: cardIdsOf(pairs.flat()),
    },
  ];
}
