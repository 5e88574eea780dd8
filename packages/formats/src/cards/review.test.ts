import { wordingIn, wordsOfHtml } from '@deckwright/deck';
import { describe, expect, test } from '@jest/globals';
import { catalogue } from '../catalogue';
import { readList } from '../read-list';
import { writeCsv } from '../export/write-csv';
import type { Choices, Reading } from '../reading';
import type { Cell, Row } from '../table';
import { card, cardsIn, readRows, saved, sidesOf } from '../testing/lists';
import { readTable } from './read-table';

const word = wordingIn('en-GB', catalogue);
const warningsOf = ({ warnings }: Pick<Reading, 'warnings'>) =>
  Object.fromEntries(warnings.map(({ code, message }) => [code, word(message)]));
const FRUIT =
  'fraise|strawberry poire|pear cerise|cherry prune|plum pomme|apple noix|nut figue|fig raisin|grape'.split(
    ' ',
  );

/** As a document or a workbook gives it. */
function readCells(rows: (Cell[] | Omit<Row, 'number'>)[], choices: Choices = {}) {
  const numbered = rows.map((row, index) => ({
    number: index + 1,
    ...(Array.isArray(row) ? { cells: row } : row),
  }));
  return readTable({ rows: numbered }, choices, { kind: 'SPREADSHEET' });
}
const html = wordsOfHtml;

describe('a second likely reading', () => {
  test.each([
    ['a header', ['Obst|Fruit', ...FRUIT], /Row 1 may be/],
    ['a separator', ['sein - war = to be', 'tun - tat = to do'], /divided by “-”/],
    ['a bare space', ['Birne pera', 'Apfel mela', 'Feige fico', 'Nuss noce'], /divided by a space/],
    [
      'cards side by side',
      ['кот|cat|дом|house', 'сад|garden|мост|bridge'],
      /Each row may be one card/,
    ],
  ])('of %s is named, and each answer ends the question', async (_, lines, message) => {
    const asked = await readRows(lines);
    expect(warningsOf(asked).UNSURE_READING).toMatch(message);
    const [other, kept] = await Promise.all(
      asked.warnings[0].fixes.map(({ choices }) => readRows(lines, choices)),
    );
    expect(other.decks[0].cards).toEqual(asked.rival.cards);
    expect(kept.decks[0].cards).toEqual(asked.decks[0].cards);
    expect([other.rival, kept.rival]).toEqual([undefined, undefined]);
  });

  test('is not raised for a plain list', async () => {
    expect((await readRows(FRUIT)).warnings).toEqual([]);
  });
});

describe('what the cards will lack', () => {
  test('a column is named, and can be taken', async () => {
    const lines = ['No|French|English|Example', '1|poire|pear|Elle est mûre.', '2|noix|nut|'];
    const reading = await readRows(lines);
    expect(warningsOf(reading)).toEqual({
      COLUMNS_LEFT_OUT: 'One column is on no card: “Example”.',
    });
    const taken = await readRows(lines, reading.warnings[0].fixes[1].choices);
    expect(cardsIn(taken)[0]).toEqual(card('poire', 'pear', '', 'Elle est mûre.'));
    expect(taken.warnings).toEqual([]);
  });

  test('many empty sides are counted, but one is not', async () => {
    expect(warningsOf(await readRows([...FRUIT, '|lime', '|quince'])).EMPTY_BACKS).toMatch(
      /empty front/,
    );
    expect((await readRows([...FRUIT, 'kaki|'])).warnings).toEqual([]);
    expect(warningsOf(await readRows([...FRUIT, 'kaki|', 'coing|']))).toEqual({
      EMPTY_BACKS: '2 cards of 10 will have an empty back. The first is in row 9.',
    });
  });

  test.each([
    [{ missingPicture: 'pear.png' }, 'PICTURES_LEFT_OUT', /“pear.png”, in row 2/],
    [{ lacksValue: true as const }, 'CELLS_WITHOUT_VALUE', /no value. The first is in row 2/],
    [{ hasLostFormula: true as const }, 'CELLS_WITHOUT_VALUE', /could not be read/],
  ])('a cell with %j is named by its row', (fault, code, message) => {
    const reading = readCells([
      ['noix', 'nut'],
      ['poire', { text: '', ...fault }],
    ]);
    expect(warningsOf(reading)[code]).toMatch(message);
  });
});

test('text that looks like TeX is offered, and converted only when asked', async () => {
  const lines = ['half|\\(\\frac{1}{2}\\)', 'cheap|$2 or $3'];
  const plain = await readRows(lines);
  expect(cardsIn(plain)[0]).toEqual(card('half', '\\(\\frac{1}{2}\\)'));
  const converted = cardsIn(await readRows(lines, plain.warnings[0].fixes[0].choices));
  expect(converted.map(({ back }) => back.html)).toEqual(['<tex>\\frac{1}{2}</tex>', undefined]);
});

describe('formatting', () => {
  test('that covers a column is dropped, and the rest is kept', () => {
    const { decks } = readCells([
      [html('<b>x<sup>2</sup></b>'), html('<span class="red">square</span>')],
      [html('<b>parl<u>e</u></b>'), html('<span class="blue">speak</span>')],
    ]);
    expect(decks[0].cards.map(({ front, back }) => [front.html, back.html])).toEqual([
      ['x<sup>2</sup>', '<span class="red">square</span>'],
      ['parl<u>e</u>', '<span class="blue">speak</span>'],
    ]);
  });

  test('survives where a line is divided', () => {
    const items = [
      '<b>water</b> – H<sub>2</sub>O',
      '<b>half:</b> <tex>1 - x</tex>',
      '<b>sea salt</b> NaCl',
      '<b>ice</b> – cold',
      '<b>steam</b> – hot',
    ];
    const { decks } = readCells(items.map((item) => ({ kind: 'ITEM', cells: [html(item)] })));
    expect(
      decks[0].cards.map(({ front, back }) => [front.html ?? front.text, back.html ?? back.text]),
    ).toEqual([
      ['water', 'H<sub>2</sub>O'],
      ['half', '<tex>1 - x</tex>'],
      ['sea salt', 'NaCl'],
      ['ice', 'cold'],
      ['steam', 'hot'],
    ]);
  });
});

test('each table of a document has its own columns, its list is cards, and its prose is not', () => {
  const reading = readCells([
    { kind: 'LINE', cells: ['Homework: learn these.'] },
    { kind: 'HEADER', cells: ['No', 'French', 'English'] },
    ['1', 'poire', 'pear'],
    ['2', 'noix', 'nut'],
    { kind: 'HEADER', cells: ['Word', 'Meaning'] },
    ['figue', 'fig'],
    { kind: 'ITEM', cells: ['prune – plum'] },
    { kind: 'ITEM', cells: ['pomme – apple'] },
    { kind: 'LINE', cells: ['Test on Friday – good luck!'] },
  ]);
  expect(sidesOf(reading).join(' ')).toBe('poire,pear noix,nut figue,fig prune,plum pomme,apple');
});

test.each([
  ['headings', ['# Soft', 'poire|pear', 'figue|fig', '# Hard', 'noix|nut']],
  ['a column', ['Topic|French|English', 'Soft|poire|pear', 'Hard|noix|nut', 'Soft|figue|fig']],
])('sections by %s become a deck each on request', async (_, lines) => {
  expect((await readRows(lines)).layout.sections).toEqual(['Soft', 'Hard']);
  const { decks } = await readRows(lines, { deckEach: 'SECTION' });
  expect(decks.map(({ title, cards }) => [title, cards.length])).toEqual([
    ['Soft', 2],
    ['Hard', 1],
  ]);
});

describe('languages', () => {
  test.each([
    [
      ['Walisisch|Deutsch', 'afal|Apfel'],
      ['cy', 'de'],
    ],
    [
      ['Word (한국어)|meaning_en', '배|pear'],
      ['ko', 'en'],
    ],
    [
      ['Japanese|English', 'nashi|pear'],
      [null, 'en'],
    ],
  ])('are set by the header of %j', async (lines, languages) => {
    const [{ frontLanguage, backLanguage }] = (await readRows(lines)).decks;
    expect([frontLanguage, backLanguage]).toEqual(languages);
  });

  test.each([
    [
      'de',
      'die Schule,das Frühstück,der Schlüssel,gehen,schreiben,die Wohnung,das Mädchen,zwischen',
    ],
    ['ja', '食べる,水,ねこ'],
    ['zh', '谢谢,学校'],
    ['ru', 'сыр,дом'],
    ['th', 'แมว,น้ำ'],
    [null, '山,川'],
    [null, 'дом,сад'],
    [null, 'chat,pain'],
    [null, 'puella,servus,dominus,amare,videre,bellum,corpus,tempus,agricola,nauta'],
    [null, 'ysgol,llyfr,bore da,diolch,gwyn,coch,mynd,bara,cath,dŵr,afal,ffenestr'],
  ])('are proposed as %s for %s', async (language, words) => {
    const [deck] = (await readRows(words.split(','), { columnSeparator: '' })).decks;
    expect(deck).toMatchObject({ frontLanguage: null, proposedLanguages: { front: language } });
  });
});

test('our own CSV comes back, whatever its cards look like', async () => {
  const sides = [
    ['# Week 1', ''],
    ['ab|holen', 'to fetch'],
    ['zu|hören', 'to l\ufffdsten'],
    ['Total', '2'],
  ];
  expect(await saved(writeCsv(sides.map(([front, back]) => card(front, back))))).toEqual(sides);
});

test('a first line is a title, unless it heads the first of several sections', async () => {
  const { skipped } = await readRows(['# Fruit', '## Soft', 'poire|pear', '## Hard', 'noix|nut']);
  expect(skipped.map(({ reason, text }) => `${reason} ${text}`)).toEqual([
    'TITLE Fruit',
    'HEADING Soft',
    'HEADING Hard',
  ]);
});

test('hidden rows are told from empty ones', () => {
  const rows = [1, 5].map((number) => ({ number, cells: ['poire', 'pear'] }));
  const { skipped } = readTable({ rows, hiddenRows: [2, 3, 6] }, {}, { kind: 'SPREADSHEET' });
  expect(skipped.map(({ firstRow, lastRow, reason }) => [firstRow, lastRow, reason])).toEqual([
    [2, 3, 'HIDDEN'],
    [4, 4, 'EMPTY'],
    [6, 6, 'HIDDEN'],
  ]);
});

test('the preview has the source as it was divided', async () => {
  const { layout } = await readList({ text: 'Fruit\n\nFrench;English\npoire;pear' });
  expect(layout).toMatchObject({ headerRow: 3, rowCount: 3 });
  expect(layout.rows.map(({ number, cells }) => [number, cells.length])).toEqual([
    [1, 1],
    [3, 2],
    [4, 2],
  ]);
});
