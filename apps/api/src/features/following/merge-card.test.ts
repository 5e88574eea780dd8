import { SIDES } from '@deckwright/deck';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findDifferences, takeDifferences, type ThreeWays } from './merge-card';

// Few, so that two decks often agree. Each differs from the first in one part.
const plain = { text: 'a', hint: '', pictureId: null };
const face = fc.constantFrom(
  plain,
  { ...plain, text: 'b' },
  { ...plain, html: '<b>a</b>' },
  { ...plain, hint: 'h' },
  { ...plain, pictureId: 'p' },
);
const card = fc.option(fc.record({ front: face, back: face }, { noNullPrototype: true }));

const always = (holds: (ways: ThreeWays) => void) => () =>
  fc.assert(fc.property(fc.record({ base: card, source: card, copy: card }), holds), {
    seed: 1,
    numRuns: 1000,
  });

const merge = (ways: ThreeWays) =>
  takeDifferences(
    ways,
    findDifferences(ways).filter(({ isContested }) => !isContested),
  );

test(
  'an untouched copy becomes the source, and an untouched source changes nothing',
  always(({ base, source, copy }) => {
    expect(merge({ base, source, copy: base })).toEqual(source);
    expect(findDifferences({ base, source: base, copy })).toEqual([]);
  }),
);

test(
  'whatever the copy edited, added or removed stays',
  always((ways) => {
    const { base, copy } = ways;
    for (const side of SIDES.filter((side) => base?.[side] !== copy?.[side])) {
      expect(merge(ways)?.[side]).toBe(copy?.[side]);
    }
  }),
);

test(
  'whatever the source did is taken or shown as contested',
  always((ways) => {
    const { base, source } = ways;
    const contested = findDifferences(ways).filter(({ isContested }) => isContested);
    for (const side of SIDES.filter((side) => base?.[side] !== source?.[side])) {
      const isShown = contested.some((difference) => (difference.side ?? side) === side);
      if (!isShown) expect(merge(ways)?.[side]).toBe(source?.[side]);
    }
  }),
);

test(
  'overruling takes all that the source did, and no other face unless the whole card was shown',
  always((ways) => {
    const { base, source, copy } = ways;
    const differences = findDifferences(ways);
    const merged = takeDifferences(ways, differences);
    const isWhole = differences.some(({ side }) => side === null);
    for (const side of SIDES) {
      if (isWhole || base?.[side] !== source?.[side]) expect(merged?.[side]).toBe(source?.[side]);
      else if (copy) expect(merged?.[side]).toBe(copy[side]);
    }
  }),
);

test(
  'a card that one turned round and the other edited is never mixed',
  always(({ base, copy: edited }) => {
    if (!base || !edited || base.front === base.back) return;
    const turned = { front: base.back, back: base.front };
    expect([edited, turned]).toContainEqual(merge({ base, source: turned, copy: edited }));
    expect(merge({ base, source: edited, copy: turned })).toEqual(turned);
  }),
);

test(
  'merging twice is merging once',
  always((ways) => expect(merge({ ...ways, copy: merge(ways) })).toEqual(merge(ways))),
);
