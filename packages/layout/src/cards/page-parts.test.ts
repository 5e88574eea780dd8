import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { UNPRINTABLE } from '../lengths';
import { PACKINGS, PAGE_PARTS, PAPERS, printOptionsSchema } from '../options';
import { packSheet } from '../sheets/pack-sheet';
import { clearanceOf } from '../sheets/paper-edge';
import { cardSizeOf } from './card-shape';

test.each(Object.entries(PAGE_PARTS))('%s shares any paper as it says', (cardSize, part) => {
  const anyPrint = fc.record({
    paper: fc.constantFrom(...Object.keys(PAPERS)),
    packing: fc.constantFrom(...PACKINGS),
    landscape: fc.boolean(),
    gutter: fc.nat(15),
    bleed: fc.nat(3),
  });
  fc.assert(
    fc.property(anyPrint, (print) => {
      const options = printOptionsSchema.parse({ ...print, cardSize });
      const slots = packSheet(cardSizeOf(options), false, options);
      expect(slots).toHaveLength(part.across * part.down);
      expect(clearanceOf(slots, options)).toBeGreaterThan(UNPRINTABLE);
    }),
    { seed: 1, numRuns: 200 },
  );
});
