import { describe, expect, test } from '@jest/globals';
import { readList } from '../read-list';
import type { Choices } from '../reading';
import { sidesOf } from '../testing/lists';

/** As Word's clipboard has it, with `|` between cells, `/` between their lines and `=` for a cell that is merged with the next. */
function readTable(rows: string[], choices?: Choices) {
  const cell = (text: string) =>
    `<td${text.startsWith('=') ? ' colspan=2' : ''}>${text.replace(/^=/, '').replaceAll('/', '<br>')}`;
  const html = rows.map((row) => `<tr>${row.split('|').map(cell).join('')}`).join('');
  return readList({ text: '', html: `<table>${html}</table>` }, choices);
}
const listed = (reading: Awaited<ReturnType<typeof readList>>) =>
  sidesOf(reading)
    .map((sides) => sides.join(':'))
    .sort()
    .join(' ');

const WORDS =
  'chat:cat chien:dog lapin:rabbit mère:mother oncle:uncle poule:hen père:father tante:aunt';

describe('a table with several cards in a row', () => {
  const BOXES = [
    'Animals|Family',
    'chat – cat/chien – dog/lapin – rabbit/poule – hen|mère – mother/père – father/oncle – uncle/tante – aunt',
  ];
  const BLOCKS = [
    '=Animals|=Family',
    'chat|cat|mère|mother',
    'chien|dog|père|father',
    'lapin|rabbit|oncle|uncle',
    'poule|hen|tante|aunt',
  ];

  test.each([
    ['boxes of lists', BOXES],
    ['blocks under titles', BLOCKS],
    ['blocks with a gap', BLOCKS.slice(1).map((row) => row.replace(/^[^|]+\|[^|]+/, '$&|'))],
    [
      'numbered blocks',
      BLOCKS.slice(1).map((row, at) => row.replace(/^([^|]+\|[^|]+)/, `${at + 1}|$1|${at + 5}`)),
    ],
    [
      'cards to cut out',
      [
        'chat/cat|chien/dog|lapin/rabbit|poule/hen',
        'mère/mother|père/father|oncle/uncle|tante/aunt',
      ],
    ],
    [
      'cells whose lines are pairs',
      [
        'French|English',
        'chat/chien/lapin/poule|cat/dog/rabbit/hen',
        'mère/père/oncle/tante|mother/father/uncle/aunt',
      ],
    ],
  ])('gives them all from %s', async (_, rows) => {
    const reading = await readTable(rows);
    expect([listed(reading), reading.rival]).toEqual([WORDS, undefined]);
  });

  test.each([[BOXES], [BLOCKS]])(
    'has a section for each title, and keeps its cards when they are turned round (%#)',
    async (rows) => {
      const { layout } = await readTable(rows);
      expect(layout).toMatchObject({ sections: ['Animals', 'Family'], sideBySide: true });
      const turned = await readTable(rows, { sideBySide: true, frontColumn: 1, backColumn: 0 });
      expect(
        sidesOf(turned)
          .map((sides) => sides.toReversed().join(':'))
          .sort()
          .join(' '),
      ).toBe(WORDS);
    },
  );

  test('is one card a row where the teacher says so', async () => {
    expect(sidesOf(await readTable(BOXES, { sideBySide: false }))).toHaveLength(2);
  });

  test.each([
    [
      'sums',
      ['1 x 2 = 2|1 x 5 = 5', '2 x 2 = 4|2 x 5 = 10', '3 x 2 = 6|3 x 5 = 15'],
      ['1 x 2', '2'],
      6,
    ],
    [
      'a timeline',
      ['1914|1915|1916|1918', 'War begins|Gallipoli|The Somme|Armistice'],
      ['1914', 'War begins'],
      4,
    ],
    [
      'spellings by the week',
      ['Week 1|Week 2|Week 3', 'busy|eight|guard', 'build|early|group'],
      ['busy', ''],
      6,
    ],
  ])('reads %s', async (_, rows, first, count) => {
    const cards = sidesOf(await readTable(rows));
    expect([cards[0], cards.length]).toEqual([first, count]);
  });
});

test.each([
  ['forms of verbs', ['go - went|gehen - ging', 'see - saw|sehen - sah', 'eat - ate|essen - aß']],
  ['equations', ['2x = 4|x = 2', '3x = 9|x = 3', '5x = 5|x = 1']],
  ['answers in points', ['Colours?|red/green/blue/grey', 'Shapes?|ring/star/cube/cone']],
])('a table of %s is a card a row', async (_, rows) => {
  expect(sidesOf(await readTable(rows))).toEqual(
    rows.map((row) => row.replaceAll('/', '\n').split('|')),
  );
});

test('a row that is merged across is a heading', async () => {
  const reading = await readTable(['chat|cat', 'chien|dog', '=Family', 'mère|mother']);
  expect(reading.skipped).toMatchObject([{ reason: 'HEADING', text: 'Family' }]);
});

test('lists in step are divided between headings, except where a line is missing', async () => {
  const lists = 'chat/chien/lapin/poule|cat/dog/rabbit/hen';
  const uneven = 'mère/père/oncle/tante/fils|mother/father/aunt/son';
  const cards = sidesOf(await readTable([lists, '=Pets', lists, lists, uneven]));
  expect([cards.length, cards[4], cards[12][1]]).toEqual([
    13,
    ['chat', 'cat'],
    'mother\nfather\naunt\nson',
  ]);
});

test('rows that each name a part of a card are gathered', async () => {
  const rows = [
    'Word|chat',
    'Meaning|cat',
    'Example|Le chat dort.',
    'Word|chien',
    'Meaning|dog',
    'Word|poule',
    'Meaning|hen',
  ];
  expect(listed(await readTable(rows))).toBe('chat:cat chien:dog poule:hen');
});

test('a column for each word class is a list of words, unless they are of one family', async () => {
  const read = async (...rows: string[]) =>
    listed(await readTable(['Verbs|Nouns|Adjectives', ...rows]));
  expect(await read('run|dog|big', 'eat|hat')).toBe('big: dog: eat: hat: run:');
  expect(await read('decide|decision|decisive', 'act|action|active')).toBe(
    'act:action decide:decision',
  );
});

test('a grid of words in the order of the alphabet may have neighbours that start alike', async () => {
  const rows = [
    'candle|candy|cane',
    'market|marsh|mask',
    'planet|plank|plate',
    'station|statue|stay',
  ];
  expect(sidesOf(await readTable(rows))).toHaveLength(12);
});
