import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compareKeys, titleKeyOf } from './title-key';

test('any two numbers sort by their value', () => {
  const number = fc.bigInt({ min: 0n, max: 10n ** 30n }).chain((most) => fc.bigInt(0n, most));
  fc.assert(
    fc.property(fc.oneof(number, fc.bigInt(0n, 120n)), number, (a, b) => {
      const order = compareKeys(titleKeyOf(`Unit ${a} z`), titleKeyOf(`Unit ${b} z`));
      expect(order).toBe(Math.sign(Number(a - b)));
    }),
    { seed: 1 },
  );
});

test.each(['UNITÉ 2', 'unite2', ' Unité: 02 ', '🐶 Unité ２', 'Unité ٢'])(
  '%j sorts as “Unite 2” does',
  (title) => expect(titleKeyOf(title)).toBe(titleKeyOf('Unite 2')),
);
