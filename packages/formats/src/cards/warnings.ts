import { isEmptyFace, looksLikeTex, SIDES, type Message, type Side } from '@deckwright/deck';
import { wordiness, type Profile } from '../guessing/columns';
import { nameColumn, ROLES, type TableLayout } from '../guessing/guess-layout';
import { say } from '../guessing/messages';
import type { Choices, Doubt, ReadingWarning, RichCell } from '../reading';
import { richCell, textOf, type Table } from '../table';
import type { PlacedCard } from './make-cards';
import type { Place } from './place-rows';
import { excerpt } from './skipped-rows';

const COLUMNS_OFFERED = 2;
/** Of the cards, or in all: fewer empty sides are the list's own gaps. */
const MANY_EMPTY = { share: 0.1, count: 20 };

const USE_AS = {
  frontColumn: say.useAsFront,
  backColumn: say.useAsBack,
  frontHintColumn: say.useAsFrontHint,
  backHintColumn: say.useAsBackHint,
};

type Fix = ReadingWarning['fixes'][number];

export function warnOfDoubt({ description, choices, keep }: Doubt): ReadingWarning {
  return {
    code: 'UNSURE_READING',
    message: say.unsure({ other: description }),
    fixes: [
      { label: say.readOtherWay(), choices },
      { label: say.keepReading(), choices: keep },
    ],
  };
}

/** What never reached the table. */
export function warnOfSource({ hasDrawings, mayLackRaisedText }: Table): ReadingWarning[] {
  const warnings: ReadingWarning[] = [];
  if (hasDrawings)
    warnings.push({ code: 'PICTURES_LEFT_OUT', message: say.drawingsLeftOut(), fixes: [] });
  if (mayLackRaisedText)
    warnings.push({ code: 'FORMATTING_LEFT_OUT', message: say.raisedTextLost(), fixes: [] });
  return warnings;
}

/** Whatever the source holds and the cards will lack. */
export function warnOfLosses(
  layout: TableLayout,
  places: Place[],
  cards: PlacedCard[],
  choices: Choices,
  sectionColumn: number | null,
): ReadingWarning[] {
  const leftOut = findLeftOut(
    layout,
    places,
    choices.deckEach === 'SECTION' ? sectionColumn : null,
  );
  const rows = [...new Set(places.map(({ row }) => row))];
  const cellsWith = (fault: keyof RichCell): { row: number; cell: RichCell }[] =>
    rows.flatMap((row) =>
      row.cells
        .filter((cell) => typeof cell !== 'string' && cell[fault])
        .map((cell) => ({ row: row.number, cell: richCell(cell) })),
    );
  const withTex = cards.filter(({ card }) => looksLikeTex(card.front) || looksLikeTex(card.back));
  return [
    ...warnOfColumns(leftOut, layout),
    ...SIDES.flatMap((side) => warnOfEmptySides(side, cards, leftOut, layout)),
    ...warnOfAny('PICTURES_LEFT_OUT', cellsWith('missingPicture'), (count, { row, cell }) =>
      say.missingPictures({ count, row, name: excerpt(cell.missingPicture ?? '') }),
    ),
    ...warnOfAny('CELLS_WITHOUT_VALUE', cellsWith('lacksValue'), (count, { row }) =>
      say.cellsWithoutValue({ count, row }),
    ),
    ...warnOfAny('CELLS_WITHOUT_VALUE', cellsWith('hasLostFormula'), (count, { row }) =>
      say.lostFormulas({ count, row }),
    ),
    ...warnOfAny(
      'LOOKS_LIKE_TEX',
      choices.convertTex === undefined ? withTex : [],
      (count, { card }) => say.looksLikeTex({ count, row: card.row }),
      [{ label: say.convertTex(), choices: { convertTex: true } }],
    ),
  ];
}

function warnOfAny<Found>(
  code: ReadingWarning['code'],
  found: Found[],
  word: (count: number, first: Found) => Message,
  fixes: Fix[] = [],
): ReadingWarning[] {
  const [first] = found;
  return first === undefined ? [] : [{ code, message: word(found.length, first), fixes }];
}

/** Nobody misses the numbers of the rows. */
function findLeftOut(
  layout: TableLayout,
  places: Place[],
  sectionColumn: number | null,
): Profile[] {
  const grouped = layout.groups?.slice(1).flat() ?? [];
  const isUsed = (index: number, { roles }: Place): boolean =>
    ROLES.some((role) => roles[role] === index);
  const ofFirstGroup = layout.groups
    ? places.filter(({ roles }) => roles.frontColumn === layout.roles.frontColumn)
    : places;
  return layout.columns.filter(
    ({ index, counting }) =>
      counting < 1 &&
      index !== sectionColumn &&
      !grouped.includes(index) &&
      ofFirstGroup.some((place) => textOf(place.row.cells[index]) !== '' && !isUsed(index, place)),
  );
}

/** The columns that a teacher is likeliest to want. */
function wordiest(columns: Profile[]): Profile[] {
  return columns
    .filter((column) => column.numbers + column.codes < 0.5)
    .sort((a, b) => wordiness(b) - wordiness(a))
    .slice(0, COLUMNS_OFFERED);
}

/** Names every part of the card, since choosing one column stops the guessing of hints. */
function useAs(role: (typeof ROLES)[number], { index }: Profile, layout: TableLayout): Fix {
  return {
    label: USE_AS[role]({ column: nameColumn(index, layout.names) }),
    choices: { ...layout.roles, ...(layout.groups && { sideBySide: true }), [role]: index },
  };
}

function warnOfColumns(leftOut: Profile[], layout: TableLayout): ReadingWarning[] {
  const hint = (['backHintColumn', 'frontHintColumn'] as const).filter(
    (role) => layout.roles[role] === null,
  );
  const fixes = wordiest(leftOut).flatMap((column) =>
    (['backColumn', ...hint.slice(0, 1)] as const).map((role) => useAs(role, column, layout)),
  );
  const columns = { list: leftOut.map(({ index }) => nameColumn(index, layout.names)) };
  return warnOfAny(
    'COLUMNS_LEFT_OUT',
    leftOut,
    (count) => say.columnsLeftOut({ count, columns }),
    fixes,
  );
}

function warnOfEmptySides(
  side: Side,
  cards: PlacedCard[],
  leftOut: Profile[],
  layout: TableLayout,
): ReadingWarning[] {
  const role = `${side}Column` as const;
  if (layout.roles[role] === null) return [];
  const empty = cards.filter(({ card }) => isEmptyFace(card[side]));
  const many = Math.min(MANY_EMPTY.count, Math.max(2, MANY_EMPTY.share * cards.length));
  const fullness = layout.columns.find(({ index }) => index === layout.roles[role])?.fullness ?? 0;
  const fuller = wordiest(leftOut.filter((column) => column.fullness > fullness));
  const word = side === 'front' ? say.emptyFronts : say.emptyBacks;
  return warnOfAny(
    'EMPTY_BACKS',
    empty.length >= many ? empty : [],
    (count, { card }) => word({ count, total: cards.length, row: card.row }),
    fuller.map((column) => useAs(role, column, layout)),
  );
}
