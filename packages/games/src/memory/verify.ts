import { byCopy, bySight, faceKey, isEmptyFace, type Message } from '@deckwright/deck';
import { allToldApart, check, filledFace, tracer } from '../dealing/check';
import type { FaceAt } from '../dealing/face-list';
import type { DealRequest } from '../dealing/request';
import { equalNumbers } from '../deck/equal-numbers';
import { allDifferent, at, grouped } from '../lists';
import type { Content } from './content';
import { say } from './messages';
import type { Options } from './options';

export function verify(
  content: Content,
  faceAt: FaceAt,
  { rows, options }: DealRequest<Options>,
): Message[] {
  const trace = tracer(rows);
  const tiles = content.tiles.map(({ face }) => filledFace(faceAt, face));
  const pairs = [...grouped(tiles, (tile) => [trace(tile).row]).values()];
  const sides = rows.every((row) => isEmptyFace(row.back)) ? 'front,front' : 'back,front';
  for (const pair of pairs) {
    const dealtSides = pair.map((tile) => trace(tile).side).sort();
    check(dealtSides.join() === sides, 'every tile has exactly one partner');
  }
  const halves = content.tiles.map(({ face, half }) => `${faceAt(face).origin.cardId} ${half}`);
  check(allDifferent(halves), 'partners are different halves of their pair');
  const sets = [...grouped(content.tiles, ({ set = 0 }) => [set]).values()].map(
    (set) => new Set(set.map(({ face }) => trace(faceAt(face)).row)).size,
  );
  check(sets.reduce((sum, size) => sum + size, 0) === pairs.length, 'partners are in one set');
  check(sets.length > 0 && sets.every((size) => size >= 2), 'there are two pairs or more');
  const surplus = at(sets, 0) - (options.pairCount ?? pairs.length);
  check(
    sets.length === 1
      ? surplus === 0 || (options.furtherSets && surplus === 1)
      : options.furtherSets && surplus === 0,
    'the pairs are as many as asked',
  );
  const sense = sides === 'front,front' ? byCopy : bySight;
  // Partners may look alike. The one that says less then stands for both.
  const looks = pairs.flatMap((pair) =>
    allToldApart(pair, sense)
      ? pair
      : pair.toSorted((a, b) => sense(a).length - sense(b).length).slice(0, 1),
  );
  check(allToldApart(looks, sense), 'no tile matches any but its partner');

  const describe = (pair: typeof tiles): string => pair.map(faceKey).sort().join('\0');
  const onTiles = new Set(pairs.map(describe));
  const keyed = content.pairs.map((pair) => describe(pair.map(faceAt)));
  check(keyed.every((pair) => onTiles.delete(pair)) && onTiles.size === 0, 'the key is right');

  const made = { tiles: tiles.length, pairs: pairs.length };
  return [
    equalNumbers([tiles]).length > 0 ? say.checkedPairs(made) : say.checkedOnlyPartners(made),
    ...(sets.length > 1 ? [say.checkedSets({ sets: sets.length })] : []),
    say.checkedKey(),
  ];
}
