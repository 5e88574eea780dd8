// Ways in which people lay one and the same list out as a table, to be mixed at random.
import fc from 'fast-check';
import type { Source } from '../reading';
import { docx, wordRun } from './documents';
import { LISTS } from './layouts';
import { ods, odsCell, odsRow, textRow, xlsx } from './workbooks';

/** An empty row has no cells. */
type Grid = string[][];
type Column = [name: string, cell: (card: number, front: string) => string];

const CARDS_IN_A_PART = 6;
const partOf = (card: number) => Math.floor(card / CARDS_IN_A_PART);
const TOPICS = ['Animals', 'At school', 'The town'];

const HEADERS = [
  ['Word', 'Meaning'],
  ['Begriff', 'Erklärung'],
  ['单词', '释义'],
  ['Mot à apprendre', 'Traduction'],
  ['New words', 'Meaning'],
  ['TO LEARN', 'IN CLASS WE SAID'],
];
const NUMBERS: Column[] = [
  ['No.', (card) => `${card + 1}`],
  ['#', (card) => `${card + 1}`.padStart(3, '0')],
  ['Nr', (card) => `${(card % CARDS_IN_A_PART) + 1}`],
  ['ID', (card) => `${241 + 2 * card}`],
];
const LABELS: Column[] = [
  ['Topic', (card) => TOPICS[partOf(card)]],
  ['Level', (card) => ['A1', 'B1', 'A2'][card % 3]],
  ['Part of speech', (card) => ['noun', 'verb', 'noun', 'adverb'][card % 4]],
  ['Date', (card) => `2031-03-1${card >> 1}`],
  ['Learned', (card) => (card % 3 === 1 ? '✓' : '')],
];
const EXTRAS: Column[] = [
  ['Example', (_, front) => `We talked about ${front} in class.`],
  ['Notes', (card) => (card % 7 === 2 ? 'often confused in tests' : '')],
];
const TITLES: Grid[] = [
  [['Words for the test in spring']],
  [['Greenfield School'], ['Learn these by Friday.'], []],
  [['Teacher:', 'Mrs Brown'], ['Class:', '7B'], []],
];
const SECTIONS: ((part: number) => string[])[] = [
  (part) => [`Lesson ${part + 1}`],
  (part) => [TOPICS[part].toUpperCase()],
  (part) => [`Unit ${part + 1}`, TOPICS[part]],
];
const ENDINGS: Grid[] = [
  [['Total', '18']],
  [[], ['Good luck with the test!']],
  [[], ['Source:', 'https://school.example/lists']],
];

const joined = (grid: Grid, between: string) => grid.map((cells) => cells.join(between)).join('\n');
const tagged = (grid: Grid, row: (cells: string) => string, cell: (text: string) => string) =>
  grid.map((cells) => row(cells.map(cell).join(''))).join('');

const MEDIA = {
  paste: (grid) => ({ text: joined(grid, '\t') }),
  csv: (grid) => ({ bytes: Buffer.from(joined(grid, ',')) }),
  semicolons: (grid) => ({ bytes: Buffer.from(joined(grid, ';')) }),
  xlsx: (grid) => ({ bytes: xlsx({ Words: grid.map((cells) => textRow(...cells)).join('') }) }),
  ods: (grid) => ({ bytes: ods({ Words: tagged(grid, odsRow, (text) => odsCell(text)) }) }),
  Word: (grid) => {
    const rows = tagged(
      grid,
      (cells) => `<w:tr>${cells}</w:tr>`,
      (text) => `<w:tc><w:p>${wordRun(text)}</w:p></w:tc>`,
    );
    return { bytes: docx(`<w:tbl>${rows}</w:tbl>`) };
  },
} satisfies Record<string, (grid: Grid) => Source>;

const perhaps = <Value>(values: Value[]) =>
  fc.option(fc.constantFrom(...values), { freq: 2, nil: undefined });

export const tableLayouts = fc.record({
  list: fc.constantFrom(LISTS.french, LISTS.chinese, LISTS.glossary),
  header: perhaps(HEADERS),
  number: perhaps(NUMBERS),
  label: perhaps(LABELS),
  hasLabelFirst: fc.boolean(),
  extra: perhaps(EXTRAS),
  title: perhaps(TITLES),
  section: perhaps(SECTIONS),
  ending: perhaps(ENDINGS),
  hasMargin: fc.boolean(),
  shape: fc.constantFrom('one table', 'side by side', 'below', 'shifted'),
  medium: fc.constantFrom(...(Object.keys(MEDIA) as (keyof typeof MEDIA)[])),
});

type Layout = typeof tableLayouts extends fc.Arbitrary<infer Value> ? Value : never;

/** A last part of two rows would be too short to show its columns. */
export const cardsOf = ({ list }: Layout) => list.slice(0, 2 * CARDS_IN_A_PART);

function bodyOf(layout: Layout): Grid {
  const { header, number, label, hasLabelFirst, extra, section, shape } = layout;
  const before = [number, hasLabelFirst ? label : undefined].filter((column) => !!column);
  const after = [extra, hasLabelFirst ? undefined : label].filter((column) => !!column);
  const rowOf = (sides: string[], cell: (column: Column) => string) => [
    ...before.map(cell),
    ...sides,
    ...after.map(cell),
  ];
  const names = header ? [rowOf(header, ([name]) => name)] : [];
  const rows = cardsOf(layout).map((sides, card) =>
    rowOf(sides, ([, cell]) => cell(card, sides[0])),
  );
  const [first, second] = [rows.slice(0, CARDS_IN_A_PART), rows.slice(CARDS_IN_A_PART)];
  const heading = (part: number) => (section ? [section(part)] : []);
  if (shape === 'one table') return [...names, ...heading(0), ...first, ...heading(1), ...second];
  const [upper, lower] = [first, second].map((part) => [...names, ...part]);
  if (shape === 'side by side') return upper.map((cells, at) => [...cells, '', ...lower[at]]);
  const moved = shape === 'shifted' ? lower.map((cells) => ['', ...cells]) : lower;
  return [...heading(0), ...upper, [], ...heading(1), ...moved];
}

export function laidOutAs(layout: Layout): Source {
  const { title = [], ending = [], hasMargin, medium } = layout;
  const rows = [...title, ...bodyOf(layout), ...ending].map((cells) =>
    hasMargin ? ['', ...cells] : cells,
  );
  const width = Math.max(...rows.map(({ length }) => length));
  return MEDIA[medium](
    rows.map((cells) => Array.from({ length: width }, (_, at) => cells[at] ?? '')),
  );
}
