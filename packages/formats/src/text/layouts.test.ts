import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readList } from '../read-list';
import { docx, wordRun } from '../testing/documents';
import { layouts, LISTS, writtenAs } from '../testing/layouts';
import { pasted, saved, sidesOf } from '../testing/lists';

const { french, chinese, glossary, questions } = LISTS;
const written = (
  list: string[][],
  write: (front: string, back: string, number: number) => string,
) => list.map(([front, back], at) => write(front, back, at + 1)).join('\n');

async function expectCards(text: string, cards: string[][]) {
  const reading = await readList({ text });
  expect([sidesOf(reading), reading.rival]).toEqual([cards, undefined]);
}

test('a list gives the same cards, unasked, however it is laid out', async () => {
  await fc.assert(
    fc.asyncProperty(layouts, async (layout) => {
      const reading = await readList(writtenAs(layout));
      expect([sidesOf(reading), reading.rival]).toEqual([LISTS[layout.list], undefined]);
    }),
    { numRuns: 100 },
  );
}, 60_000);

describe('lines in turn stay in step', () => {
  const lists = fc.constantFrom(french, chinese, glossary, questions);
  const place = fc.integer({ min: 2, max: 9 });

  test('past a front that has no back', async () => {
    await fc.assert(
      fc.asyncProperty(lists, place, async (list, at) => {
        const lines = list.flat().toSpliced(2 * at + 1, 1);
        const cards = (await pasted(lines.join('\n'))).filter(([, back]) => back);
        expect(cards).toEqual(list.toSpliced(at, 1));
      }),
      { numRuns: 25 },
    );
  });

  test('below a title, with a second line on one back', async () => {
    const lines = ['Travel words', ...chinese.flat()].toSpliced(9, 0, '狭小');
    expect(await pasted(lines.join('\n'))).toEqual(chinese.with(3, ['narrow', '窄\n狭小']));
  });

  test('where the writer forgot an empty line', async () => {
    await expectCards(
      written(glossary, (a, b, n) => `${a}\n${b}${n === 5 ? '' : '\n'}`),
      glossary,
    );
  });

  test.each(Object.entries(LISTS))('and the %s fronts alone stay one column', async (_, list) => {
    const fronts = list.map(([front]) => front);
    expect(await pasted(fronts.join('\n'))).toEqual(fronts.map((front) => [front, '']));
  });
});

describe('the parts of a sheet may each have their own layout', () => {
  const words = {
    dashes: written(glossary, (a, b) => `${a} – ${b}`),
    tabs: written(glossary, (a, b) => `${a}\t${b}`),
  };
  const quizzes = {
    names: written(questions, (a, b) => `Q: ${a}\nA: ${b}\n`),
    numbers: written(questions, (a, b, n) => `${n}. ${a}\n${b}`),
  };
  describe.each(Object.entries(words))('words with %s', (_, first) => {
    test.each(Object.entries(quizzes))('and questions with %s', async (__, second) => {
      await expectCards(`KEY WORDS\n${first}\n\nQUIZ\n${second}`, [...glossary, ...questions]);
      await expectCards(`Quiz\n${second}\n\nKey words\n${first}`, [...questions, ...glossary]);
    });
  });

  test('and each is a section', async () => {
    const text = `## Rivers\n${words.dashes}\n\n## Nature\n${quizzes.names}`;
    const { decks } = await readList({ text }, { deckEach: 'SECTION' });
    expect(decks.map(({ title, cards }) => [title, cards.length])).toEqual([
      ['Rivers', 14],
      ['Nature', 12],
    ]);
  });
});

test.each([
  ['a number on a line of its own', questions, written(questions, (a, b, n) => `${n}\n${a}\n${b}`)],
  [
    'an example below each',
    glossary,
    written(glossary, (a, b) => `${a}; ${b}\n    We drew the ${a} today.`),
  ],
  [
    'examples after `e.g.`',
    glossary,
    written(glossary, (a, b) => `${a} = ${b}\nE.g. the Rhine has some`),
  ],
  [
    'a word quoted in an example',
    chinese,
    written(chinese, (a, b) => `${a} - ${b}\nShe wrote ${b} on the board.`),
  ],
  [
    'sections of words and brackets',
    french,
    `## Week one\n${written(french, (a, b, n) => `${a} (${b})${n % 6 ? '' : `\n\n## Week ${n}`}`)}`,
  ],
  [
    'a question that lacks its colon',
    questions,
    written(questions, (a, b, n) => `${a}${n === 4 ? '' : ':'}${b}`),
  ],
  [
    'a heading among words in two scripts',
    chinese,
    written(chinese, (a, b, n) => `${n === 8 ? 'Going places\n' : ''}${a} ${b}`),
  ],
  [
    'headings above its headwords',
    glossary,
    written(
      glossary,
      (a, b, n) => `${n % 5 === 1 ? `# Part of a river ${'abc'[(n - 1) / 5]}\n` : ''}## ${a}\n${b}`,
    ),
  ],
])('a list with %s gives its cards and no others', (_, cards, text) => expectCards(text, cards));

test.each([
  [
    'numbers to learn',
    written(
      french.slice(0, 8),
      (_, __, n) => `${n} - ${'un deux trois quatre cinq six sept huit'.split(' ')[n - 1]}`,
    ),
    8,
    ['1', 'un'],
  ],
  [
    'a card for `e.g.`',
    'a.m. = before noon\ne.g. = for example\ni.e. = that is',
    3,
    ['a.m.', 'before noon'],
  ],
  [
    'a phrase below its word',
    'der Abend - evening\nGuten Abend, liebe Gäste! - Good evening, dear guests!\ndie Nacht - night',
    3,
    ['der Abend', 'evening'],
  ],
  [
    'a formula that ends a back',
    written(glossary, (a, b, n) => `${n}. ${a}\n${b}\n${n === 1 ? '\nE = MV\n' : ''}`),
    14,
    ['Erosion', `${glossary[0][1]}\nE = MV`],
  ],
])('a plain list with %s stays whole', async (_, text, count, first) => {
  const cards = await pasted(text);
  expect([cards.length, cards[0]]).toEqual([count, first]);
});

test('two numbered columns that tabs set apart are one list', async () => {
  const item = (at: number) => `${at + 1}. ${french[at].join(' - ')}`;
  const lines = french.slice(0, 9).map((_, at) => `${item(at)}\t\t${item(at + 9)}`);
  expect(await pasted(lines.join('\n'))).toEqual(french);
});

test('numbers with a stop are a column where the header names it', async () => {
  const rows = written(french, (a, b, n) => `${n}.\t${a}\t${b}`);
  expect(await pasted(`#\tWord\tMeaning\n${rows}`)).toEqual(french);
  expect(await pasted(`Word\tMeaning\n${rows}`)).toEqual(french);
});

test('a comma that nobody quoted stays in its cell, in a table of any width', async () => {
  const text =
    '极,jí,pole (north, south)\n桥,qiáo,bridge\n票,piào,ticket\n借,jiè,to lend, to borrow';
  expect((await saved(text)).map(([, back]) => back)).toEqual([
    'pole (north, south)',
    'bridge',
    'ticket',
    'to lend, to borrow',
  ]);
});

test.each([
  [
    'three columns that tabs line up',
    french,
    written(
      french,
      (a, b, n) => `${a}${'\t'.repeat(1 + (n % 3))}${b}${'\t'.repeat(1 + (n % 2))}p. ${n}`,
    ),
  ],
  [
    'a card in each cell',
    chinese,
    chinese.map(([a, b], at) => `${a}:${b}${at % 2 ? '\n' : '\t'}`).join(''),
  ],
  [
    'a label before doubled signs',
    glossary,
    written(glossary, (a, b, n) => `G${n % 2}==${a}==${b}`),
  ],
  [
    'definitions that use their word',
    glossary.map(([a, b]) => [a, `${a} means: ${b}`]),
    written(
      glossary,
      (a, b, n) => `${a}\t${a} means: ${b}\t${n}. We drew the ${a} on our map of the valley.`,
    ),
  ],
])('a table with %s gives its cards', async (_, cards, text) => {
  expect((await pasted(text)).sort()).toEqual(cards.toSorted());
});

test('the numbers of a saved list with commas are on no card', async () => {
  expect(await saved(written(french, (a, b, n) => `${n}. ${a}, ${b}`))).toEqual(french);
});

test('a quoted cell may hold a tab, a line end and quotes', async () => {
  expect(await saved('Loop?\t"for ""x"" in xs:\n\tgo(x)"\nEnd?\tbreak')).toEqual([
    ['Loop?', 'for "x" in xs:\n\tgo(x)'],
    ['End?', 'break'],
  ]);
});

test('a web page may start with its head', async () => {
  const terms = written(glossary, (a, b) => `<h2>${a}</h2><p>${b}</p>`);
  expect(await saved(`<head>\n<title>Rivers</title></head>\n<body>${terms}</body>`)).toEqual(
    glossary,
  );
});

test('Word’s empty paragraphs and indents set cards and their sides apart', async () => {
  const line = (text: string, properties = '') =>
    `<w:p><w:pPr>${properties}</w:pPr>${wordRun(text)}</w:p>`;
  const lines = [
    ['Rivers', 'Rhine', 'Loire'],
    ['Seas', 'Baltic'],
    ['Lakes', 'Garda', 'Como', 'Ness'],
  ];
  const cards = lines.map(([front, ...back]) => [front, back.join('\n')]);
  const spaced = lines.map((card) => card.map((text) => line(text)).join('')).join('<w:p/>');
  const indented = lines.flatMap((card) =>
    card.map((text, at) => line(text, at ? '<w:ind w:left="720"/>' : '')),
  );
  const choices = { columnSeparator: '\n' };
  expect(await saved(docx(spaced), choices)).toEqual(cards);
  expect(await saved(docx(indented.join('')), choices)).toEqual(cards);
});
