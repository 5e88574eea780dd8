import { isEmptyFace } from '@deckwright/layout';
import { check, fullCard, tracer, twoFaces } from '../dealing/check';
import { faceKey } from '../deck/sameness';
import type { Hand, Order } from '../game';
import { allDifferent, grouped } from '../lists';
import { counted } from '../wording';
import type { Options } from './options';

export function verify({ cards, key }: Hand, { rows, options }: Order<Options>): string[] {
  const trace = tracer(rows);
  const tiles = cards.flatMap((card) => fullCard(card, 1));
  const pairs = [...grouped(tiles, (tile) => [trace(tile).row]).values()];
  const sides = rows.every((row) => isEmptyFace(row.back)) ? 'front,front' : 'back,front';
  for (const pair of pairs) {
    const dealtSides = pair.map((tile) => trace(tile).side).sort();
    check(dealtSides.join() === sides, 'every tile has exactly one partner');
  }
  check(pairs.length >= 2, 'there are two pairs or more');
  check(pairs.length === (options.pairCount ?? pairs.length), 'the pairs are as many as asked');
  const looks = pairs.flatMap((pair) => [...new Set(pair.map(faceKey))]);
  check(allDifferent(looks), 'no tile matches any but its partner');

  const describe = (pair: typeof tiles): string => pair.map(faceKey).sort().join('\0');
  const onTiles = new Set(pairs.map(describe));
  const keyed = key.map((line) => describe(twoFaces(line)));
  check(keyed.every((pair) => onTiles.delete(pair)) && onTiles.size === 0, 'the key is right');

  return [
    `${counted(tiles.length, 'tile')} make ${counted(pairs.length, 'pair')}, and no tile matches any but its partner.`,
    'The key lists every pair once.',
  ];
}
