import { wordsOfHtml } from '@deckwright/deck';
import { MM_PER_PT, type Frame, type Matrix, type Point } from '@deckwright/layout';
import { describe, expect, test } from '@jest/globals';
import { rowsOf } from '../deck/deck';
import { range } from '../lists';
import { added, deal, refusalOf, swap, textsOf, verifyAfter, type Spoiled } from '../testing/deals';
import { awkward, deckOf, pairs } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';
import { english } from '../testing/wording';
import type { Content } from './content';

const PIECES = ['TRIANGLE', 'SQUARE'];
const joinsOf = (piece: (string | null)[]) => piece.filter(Boolean).length;

test.each(PIECES)('every count of %s pieces uses each pair once, in a compact shape', (piece) => {
  for (const count of range(35, 6)) {
    const pieces = textsOf(deal(pairs(count), { jigsaw: { piece } }));
    const faces = pairs(count).cards.flatMap(({ front, back }) => [front.text, back.text]);
    expect(pieces.flat().filter(Boolean).sort()).toEqual(faces.sort());
    // The outline is little longer than that of a hexagon or a square of the same area.
    const least = Math.sqrt(pieces.length * (piece === 'SQUARE' ? 16 : 6));
    expect(pieces.flat().length - 2 * count).toBeLessThan(least + 4);
  }
});

test.each([
  [6, 3, [0, 6, 0, 0]],
  [9, 3, [3, 3, 3, 0]],
  [18, 3, [3, 6, 7, 0]],
  [30, 3, [0, 12, 12, 0]],
  [12, 4, [0, 4, 4, 1]],
  [24, 4, [0, 4, 8, 4]],
])('%i pairs make their classic shape', (count, sides, byJoins) => {
  const pieces = textsOf(deal(pairs(count), { jigsaw: {} }));
  expect(pieces[0]).toHaveLength(sides);
  expect(range(4, 1).map((n) => pieces.filter((one) => joinsOf(one) === n).length)).toEqual(
    byJoins,
  );
});

test('pieces print turned: a blank edge comes in every place', () => {
  const pieces = textsOf(deal(pairs(30), { jigsaw: {} }));
  expect(new Set(pieces.map((piece) => piece.indexOf(null)))).toEqual(new Set([-1, 0, 1, 2]));
});

test('too few pairs are refused, and what is over 40 is named', () => {
  expect(refusalOf(() => deal(pairs(5), { jigsaw: {} })).message).toContain('6 pairs or more');
  const { warnings } = deal(pairs(43), { jigsaw: {} });
  expect(warnings.map(({ code, cardIds }) => [code, cardIds.length])).toEqual([
    ['CARDS_LEFT_OUT', 3],
  ]);
});

test('a front that is another card’s back is a clash', () => {
  const doubles = deckOf(range(8, 1).map((n) => [`${n}`, `${2 * n}`]));
  expect(refusalOf(() => deal(doubles, { jigsaw: {} })).code).toBe('CARDS_CLASH');
});

test('a card that is left out for a clash joins no two other edges', () => {
  const deck = deckOf([
    ['tu', 'you'],
    ['vous', 'you'],
    ['vous', 'yourselves'],
    ...range(6).map((n): [string, string] => [`q${n}`, `a${n}`]),
  ]);
  const { warnings } = deal(deck, { jigsaw: {} }, { clashes: 'LEAVE_OUT' });
  expect(warnings.map(({ cardIds }) => cardIds)).toEqual([['c2'], ['c3']]);
});

describe('decoys', () => {
  test('fill the outside, each from another unused card', () => {
    const dealt = deal(pairs(30), { jigsaw: { pairCount: 9, decoys: true } });
    const edges = textsOf(dealt).flat();
    const used = textsOf(dealt, 'key').flat();
    const decoyRows = edges.filter((text) => !used.includes(text)).map((text) => text!.slice(1));
    expect(new Set(decoyRows).size).toBe(9);
    expect(used.filter((text) => decoyRows.includes(text!.slice(1)))).toEqual([]);
  });

  test('are never a number that the jigsaw spells another way', () => {
    const halves = range(7, 1).map((n): [string, string] => [`q${n}`, `${n}/${2 * n}`]);
    const dealt = deal(deckOf(halves), { jigsaw: { pairCount: 6, decoys: true } });
    expect(textsOf(dealt).flat().filter(Boolean)).toHaveLength(12);
    expect(dealt.checks.map(english).join()).not.toContain('one way');
  });

  test('are missed, with a way out, where no card is left over', () => {
    expect(deal(pairs(10), { jigsaw: { decoys: true } }).warnings).toMatchObject([
      { code: 'NO_DECOYS', fixes: [{ input: { game: { jigsaw: { pairCount: 9 } } } }] },
    ]);
  });
});

describe.each(PIECES)('the verifier of %s pieces', (piece) => {
  const rows = rowsOf(pairs(30));
  const holderOf = ({ pieces }: Content, id: number | null) => {
    const { edges } = pieces.find((one) => one.edges.includes(id))!;
    return [edges, edges.indexOf(id)] as const;
  };
  const put = (content: Content, over: number | null, id: number | null) => {
    const [edges, edge] = holderOf(content, over);
    edges[edge] = id;
  };
  const inner = ({ pieces }: Content) => pieces.find(({ edges }) => !edges.includes(null))!;
  const unused = (faces: { origin: { row: number } }[]) =>
    rows.find((row) => faces.every(({ origin }) => origin.row !== row.number))!;

  test.each<Spoiled<Content>>([
    ['matches two others', (content) => put(content, null, content.pairs[0]![0])],
    ['matches two others', (content, faces) => put(content, null, added(faces, { ...faces[1]! }))],
    ['touch at once', (content) => inner(content).edges.reverse()],
    ['touch at once', (content) => swap(inner(content).edges, 0, inner(content).edges, 1)],
    // Two decoys that are a pair could be joined.
    [
      'touch at once',
      (content, faces) => {
        const { front, back } = unused(faces);
        for (const face of [front, back]) put(content, null, added(faces, face));
      },
    ],
    ['that touch are a pair', (content) => (inner(content).edges[0] = null)],
    [
      'one shape',
      ({ pieces }) => pieces.push({ ...pieces[0]!, edges: pieces[0]!.edges.map(() => null) }),
    ],
    [
      'outer edges are blank',
      (content, faces) => put(content, null, added(faces, unused(faces).back)),
    ],
    ['shape asked', ({ pieces }) => pieces[2]!.edges.push(null)],
    ['from the deck', (_, faces) => (faces[4]!.text = 'garbled')],
    ['shows the solution', ({ pieces }) => swap(pieces[1]!, 'place', pieces[2]!, 'place')],
    [
      'shows the solution',
      ({ pieces }) => (pieces[3]!.place.turn += 360 / pieces[3]!.edges.length),
    ],
    ['lists every pair', ({ pairs: key }) => swap(key[0]!, 1, key[1]!, 1)],
    ['lists every pair', ({ pairs: key }) => key.pop()],
  ])('catches a deal that breaks “%s”', (rule, spoil) => {
    const pairCount = piece === 'SQUARE' ? 12 : 19;
    expect(verifyAfter(pairs(30), { jigsaw: { piece, pairCount } }, spoil)).toThrow(rule);
  });
});

const moved = ([a, b, c, d, e, f]: Matrix, { x, y }: Point) => ({
  x: a * x + c * y + e,
  y: b * x + d * y + f,
});

/** The corners of each run of glyphs, as they lie on the piece. */
function runsOn(frame: Frame): { points: number; corners: Point[] }[] {
  return frame.items.flatMap((item) => {
    if (item.kind === 'frame') {
      return runsOn(item.frame).map((run) => ({
        ...run,
        corners: run.corners.map((corner) => moved(item.matrix, corner)),
      }));
    }
    if (item.kind !== 'glyphs') return [];
    const width = item.size * item.glyphs.reduce((sum, { advance }) => sum + advance, 0);
    const corners = [0, width].flatMap((x) =>
      [-0.8, 0.2].map((y) => ({ x: item.x + x, y: item.y + y * item.size })),
    );
    return { points: item.size / MM_PER_PT, corners };
  });
}

const phrases = deckOf(
  range(8).map((n) => [
    `${'how green plants make food '.repeat(1 + (n % 4))}${n}`,
    { ...wordsOfHtml(`<b>answer</b> ${n}`), hint: n === 1 ? 'polite' : '' },
  ]),
);

describe.each(PIECES)('on %s pieces', (piece) => {
  test.each([
    ['words', pairs(9)],
    ['many scripts', awkward],
    ['long phrases', phrases],
  ])('%s are 10 pt or more, and each keeps to its own edge', async (_, deck) => {
    const { document, warnings } = await layOut(deal(deck, { jigsaw: { piece } }));
    const { width, height } = document.shape;
    const [sides, centreY] = piece === 'SQUARE' ? [4, height / 2] : [3, (2 * height) / 3];
    const nearestEdge = ({ x, y }: Point) =>
      (Math.round((Math.atan2(width / 2 - x, y - centreY) * sides) / (2 * Math.PI)) + sides) %
      sides;
    const runs = range(document.cardCount).flatMap((n) => runsOn(document.card(n).front));
    expect(warnings()).toEqual([]);
    expect(Math.min(...runs.map(({ points }) => points))).toBeGreaterThanOrEqual(10);
    expect(runs.filter(({ corners }) => new Set(corners.map(nearestEdge)).size > 1)).toEqual([]);
  });

  test('a size that is too small for them is warned of', async () => {
    const { warnings } = await layOut(deal(phrases, { jigsaw: { piece } }), {
      cardSize: 'SQUARE_M',
    });
    expect(
      warnings()
        .map(({ message }) => english(message))
        .join(),
    ).toContain('smaller than 10 pt');
  });
});

test('triangles share their cuts: sixteen fill one sheet, every other one on its point', async () => {
  const { document } = await layOut(deal(pairs(18), { jigsaw: {} }));
  const [first, second] = document.steps.fronts;
  expect(document.sheetCount).toBe(1);
  expect([second!.x - first!.x, second!.angle]).toEqual([document.shape.width / 2, 180]);
});

test('the key has every face: in place, or in a list where it would be tiny', async () => {
  const long = deckOf(range(30).map((n) => [`${'word '.repeat(12)}q${n}`, `a${n}`]));
  for (const [deck, pageCount] of [
    [pairs(30), 1],
    [long, 3],
  ] as const) {
    const key = (await layOut(deal(deck, { jigsaw: {} }))).key()!;
    const printed = range(key.pageCount, 1).flatMap((page) => wordsIn(key.page(page)));
    expect([key.pageCount, printed.join(' ').match(/\b[qa]\d+/g)!.length]).toEqual([pageCount, 60]);
  }
});
