import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { grouped, range } from '../lists';
import { Chance } from './chance';
import { drawSeed, readSeed } from './seed';

test('a shuffle keeps every item, and a sample is its beginning', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(60), fc.nat(70), (seed, length, count) => {
      const shuffled = new Chance(seed, '').shuffled(range(length));
      expect(shuffled.toSorted((a, b) => a - b)).toEqual(range(length));
      expect(new Chance(seed, '').sample(range(length), count)).toEqual(shuffled.slice(0, count));
    }),
  );
});

test('every order of four cards is equally likely, even over seeds that differ by a digit', () => {
  const orders = range(24_000).map((n) => new Chance(`class-${n}`, '').shuffled(range(4)).join());
  const counts = [...grouped(orders, (order) => [order]).values()].map((same) => same.length);
  const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(counts).toHaveLength(24);
  // With 23 degrees of freedom, a fair shuffle exceeds 49.7 once in a thousand.
  expect(chiSquared).toBeLessThan(49.7);
});

test('a bound that does not divide 2³² favours no part of its range', () => {
  const chance = new Chance('bias', '');
  const low = range(6000).filter(() => chance.below(3 * 2 ** 30) < 2 ** 30);
  expect(low.length / 6000).toBeCloseTo(1 / 3, 1);
});

test('drawn seeds are readable and vary', () => {
  const seeds = range(20).map(drawSeed);
  for (const seed of seeds) expect(seed).toMatch(/^[a-z]+-[a-z]+-\d{4}$/);
  expect(new Set(seeds).size).toBeGreaterThan(17);
});

test('a seed typed again from the margin is the same seed', () => {
  expect(readSeed(' e\u0301te\u0301  7 ')).toBe('été 7');
});
