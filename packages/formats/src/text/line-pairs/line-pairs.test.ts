import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readList } from '../../read-list';
import { card, cardsIn, pasted, sidesOf } from '../../testing/lists';

const TERMS = [
  ['delta', 'land that a river builds at its mouth'],
  ['gorge', 'a narrow valley with steep sides'],
  ['levee', 'a bank that floods have raised'],
  ['oxbow', 'a bend that has been cut off'],
  ['spring', 'where water comes out of the ground'],
];
const each = (write: (term: string, meaning: string, number: number) => string, between = '\n\n') =>
  TERMS.map(([term, meaning], at) => write(term, meaning, at + 1)).join(between);

describe('a card of several lines', () => {
  test.each([
    ['headings', `# Rivers\n\n${each((a, b) => `## ${a}\n\n${b}`)}`],
    ['bold lines', each((a, b) => `**${a}**\n${b}`, '\n')],
    ['indents', each((a, b) => `${a}\n    ${b}`, '\n')],
    ['bullets below plain lines', each((a, b) => `${a}\n- ${b}`, '\n')],
    ['numbers above indents', each((a, b, n) => `${n}. ${a}\n   ${b}`, '\n')],
    ['a dash after each word', each((a, b) => `${a} –\n${b}`)],
    ['colons before the backs', each((a, b) => `${a}\n: ${b}`)],
    ['a question mark between its sides', each((a, b) => `${a}\n?\n${b}`)],
    ['numbered headings', each((a, b, n) => `### ${n}. ${a}\n${b}`)],
    [
      'a notebook’s marks',
      `TARGET DECK: Rivers\n${each((a, b) => `START\nBasic\n${a}\nBack: ${b}\n<!--ID: 17-->\nEND`)}`,
    ],
    ['drawn lines', each((a, b) => `${a}\n${b}`, '\n------\n')],
    ['names', each((a, b) => `term:${a}\ndef:${b}`, '\n')],
    ['names on lines of their own', each((a, b, n) => `Question ${n}\n${a}\nAnswer:\n${b}`)],
    [
      'a named meaning among others',
      each(
        (a, b) => `### ${a}\n- **Type**: noun\n- **Meaning**: ${b}\n- **Example**: I saw a ${a}.`,
      ),
    ],
    ['a line that every card has', each((a, b) => `### ${a}\nShow the answer\n${b}`)],
    ['a farewell', `${each((a, b) => `Front: ${a}\nBack: ${b}`)}\n\nWould you like more?`],
    ['a title and no gap', `Rivers\n${each((a, b) => `${a}\n${b}`, '\n')}`],
    [
      'a list of definitions',
      `<html><body><dl>${each((a, b) => `<dt>${a}</dt><dd>${b}</dd>`, '')}</dl>`,
    ],
  ])('is found by %s', async (_, text) => {
    const reading = await readList({ text });
    expect([sidesOf(reading), reading.rival]).toEqual([TERMS, undefined]);
  });

  test('lists the lines that are on neither side', async () => {
    const { skipped } = await readList({
      text: each((a, b) => `${a}\nExample: A ${a}.\nMeaning: ${b}`),
    });
    expect(skipped.slice(0, 2)).toMatchObject([
      { firstRow: 2, reason: 'NOTE', text: 'Example: A delta.' },
      { firstRow: 4, lastRow: 4, reason: 'EMPTY' },
    ]);
  });

  test('has the sound below its word as a hint, whatever title stands above', async () => {
    const text =
      'FRUIT\npear\n/peə/\npoire\nplum\n/plʌm/\nprune\nfig\n/fɪɡ/\nfigue\nlime\n/laɪm/\ncitron';
    expect(cardsIn(await readList({ text }))[0]).toEqual(card('pear', 'poire', '/peə/'));
  });

  test('keeps a question that wraps on its front', async () => {
    const text =
      '1. What is a delta?\nNew land\n2. What is left when a bend is\ncut off?\nAn oxbow\n3. What is a gorge?\nA valley';
    expect((await pasted(text))[1]).toEqual(['What is left when a bend is cut off?', 'An oxbow']);
  });

  test('is not a topic with its words below it', async () => {
    const text =
      '## Fruit\n- pear/梨\n- peach/桃\n- plum/李\n\n## Drinks\n- tea/茶\n- wine/酒\n- milk/奶';
    expect((await pasted(text)).slice(0, 2)).toEqual([
      ['pear', '梨'],
      ['peach', '桃'],
    ]);
  });
});

test('lines in turn stay in step past a title and a second line of an answer', async () => {
  const pairs = Array.from({ length: 90 }, (_, n) => [`What is ${n} doubled?`, `It is ${2 * n}`]);
  await fc.assert(
    fc.asyncProperty(fc.boolean(), fc.integer({ min: 25, max: 88 }), async (hasTitle, longer) => {
      const lines = pairs.flatMap((pair, at) => (at === longer ? [...pair, 'or so'] : pair));
      const cards = await pasted([...(hasTitle ? ['Doubles'] : []), ...lines].join('\n'));
      expect(cards.map(([front, back]) => [front, back.split('\n')[0]])).toEqual(pairs);
    }),
    { seed: 15, numRuns: 12 },
  );
});

test('a long list in turn is not put out of step by its title', async () => {
  const pairs = Array.from({ length: 80 }, (_, n) => [`Größe ${n}a`, `the size ${n}b`]);
  expect(await pasted(['Wörter', ...pairs.flat()].join('\n'))).toEqual(pairs);
});
