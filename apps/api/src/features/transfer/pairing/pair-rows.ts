import { asSeen, readingsOf, type Side } from '@deckwright/deck';
import type { StoredFace } from '../../cards/card-state';
import { eachWithPauses } from './each-with-pauses';
import { asTyped, isAlike, withoutCapitals } from './spelling';

export type Faces = Record<Side, StoredFace>;

export interface Pairing<Card> {
  /** The cards that the row may mean. */
  cards: Card[];
  /** It can mean only one card, which no other row can mean. */
  isClear: boolean;
  /** The deck has this row already, in one form or another. */
  isRepeat: boolean;
  /** The cards say all that the row says. */
  isKnown: boolean;
}

export interface Pairings<Card> {
  /** A row that is not here means no card. */
  byRow: Map<Faces, Pairing<Card>>;
  /** Each row that an earlier one says in full, with that row. */
  copies: Map<Faces, Faces>;
}

const PARTS = {
  front: ({ front }) => front.text,
  frontHint: ({ front }) => front.hint,
  frontReadings: ({ front }) => readingsOf(front).join(''),
  frontPicture: ({ front }) => front.pictureId ?? '',
  back: ({ back }) => back.text,
  backHint: ({ back }) => back.hint,
  backReadings: ({ back }) => readingsOf(back).join(''),
  backPicture: ({ back }) => back.pictureId ?? '',
} satisfies Record<string, (faces: Faces) => string>;
type Part = keyof typeof PARTS;
const ALL_PARTS = Object.keys(PARTS) as Part[];

/** Each part as a number, since keys of text would be a second copy of the deck. 0 is empty. */
type Numbers = Record<Part, number>;
type Spelling = 'typed' | 'anyCase';
type Numbered<Item> = Record<Spelling, Numbers> & { item: Item };

/** One way for a row to mean a card. */
interface Likeness {
  spelling: Spelling;
  /** These must be the same. */
  same: Part[];
  /** These must be the same where the row has them: a plain list has no hints or pictures. */
  sameIfGiven: Part[];
  /** The row must have one of these. */
  needs: Part[];
  cardLacks?: Part[];
  isWhole?: true;
  /** `Sie` may be `sie` after Word, or another word. */
  isDoubtful?: true;
}

const WHOLE = {
  same: ['front'],
  sameIfGiven: ALL_PARTS,
  needs: ALL_PARTS,
  isWhole: true,
} satisfies Partial<Likeness>;
const SAME_WORDS = {
  spelling: 'anyCase',
  same: ['front', 'back'],
  needs: ['back'],
} satisfies Partial<Likeness>;
const SAME_FRONT = {
  same: ['front'],
  sameIfGiven: ['frontHint', 'frontReadings', 'frontPicture'],
  needs: ['front', 'frontHint', 'frontPicture'],
} satisfies Partial<Likeness>;

/** From the surest down. The first that fits a row decides, and its cards are then taken. */
const LIKENESSES: Likeness[] = [
  { ...WHOLE, spelling: 'typed' },
  { ...WHOLE, spelling: 'anyCase' },
  // The row brings another hint, or the card's first picture.
  { ...SAME_WORDS, sameIfGiven: ['frontPicture'] },
  { ...SAME_WORDS, sameIfGiven: [], cardLacks: ['frontPicture'] },
  // The row brings another back, and perhaps the card's first hint.
  { ...SAME_FRONT, spelling: 'typed' },
  {
    spelling: 'typed',
    same: ['front'],
    sameIfGiven: ['frontPicture'],
    needs: ['front', 'frontPicture'],
    cardLacks: ['frontHint', 'frontReadings'],
  },
  { ...SAME_FRONT, spelling: 'anyCase', isDoubtful: true },
];

async function numberParts<Item extends Faces>(
  items: Item[],
  numbers: Map<string, number>,
): Promise<Numbered<Item>[]> {
  const numberOf = (text: string): number =>
    numbers.get(text) ?? numbers.set(text, numbers.size).size - 1;
  const numbered: Numbered<Item>[] = [];
  await eachWithPauses(items, (item) => {
    const [typed, anyCase] = [{} as Numbers, {} as Numbers];
    for (const part of ALL_PARTS) {
      const written = PARTS[part](item);
      const text = written && asTyped(written);
      typed[part] = numberOf(text);
      anyCase[part] = text ? numberOf(withoutCapitals(text)) : 0;
    }
    numbered.push({ item, typed, anyCase });
  });
  return numbered;
}

const keyOf = (numbers: Numbers, parts: Part[]): string => parts.map((one) => numbers[one]).join();

interface Match<Card> {
  rows: Faces[];
  cards: Card[];
}

/** Rows that fit the same cards, with those cards. */
async function findMatches<Card>(
  { spelling, same, sameIfGiven, needs, cardLacks = [] }: Likeness,
  rows: Numbered<Faces>[],
  cards: Numbered<Card>[],
): Promise<Match<Card>[]> {
  // Rows that give the same parts share one look through the deck.
  const byParts = new Map<string, { parts: Part[]; matches: Map<string, Match<Card>> }>();
  await eachWithPauses(rows, ({ item, [spelling]: numbers }) => {
    if (!needs.some((part) => numbers[part])) return;
    const parts = [...same, ...sameIfGiven.filter((part) => numbers[part])];
    const group = byParts.get(parts.join()) ?? { parts, matches: new Map<string, Match<Card>>() };
    byParts.set(parts.join(), group);
    const key = keyOf(numbers, parts);
    if (!group.matches.get(key)?.rows.push(item))
      group.matches.set(key, { rows: [item], cards: [] });
  });
  const offered = cards.filter(({ typed }) => !cardLacks.some((part) => typed[part]));
  for (const { parts, matches } of byParts.values()) {
    await eachWithPauses(offered, (card) =>
      matches.get(keyOf(card[spelling], parts))?.cards.push(card.item),
    );
  }
  return [...byParts.values()]
    .flatMap(({ matches }) => [...matches.values()])
    .filter((match) => match.cards.length > 0);
}

/** Each row that is the same as an earlier one, with the first of them. */
function findCopies(rows: Numbered<Faces>[], spelling: Spelling): Map<Faces, Faces> {
  const firsts = new Map<string, Faces>();
  const copies = new Map<Faces, Faces>();
  for (const { item, [spelling]: numbers } of rows) {
    const key = keyOf(numbers, ALL_PARTS);
    const first = firsts.get(key);
    if (first) copies.set(item, first);
    else firsts.set(key, item);
  }
  return copies;
}

/** Whether it shows that a word processor has been at the list. */
function showsAutocorrection({ rows, cards: [card] }: Match<Faces>): boolean {
  const front = asSeen(card?.front.text ?? '');
  return rows.some((row) => row.back.text !== '' && asSeen(row.front.text) !== front);
}

/** Finds the cards that each row means, in time linear in both. */
export async function pairRows<Card extends Faces>(
  deck: Card[],
  list: Faces[],
): Promise<Pairings<Card>> {
  const numbers = new Map([['', 0]]);
  const cards = await numberParts(deck, numbers);
  let rows = await numberParts(list, numbers);
  const copies = findCopies(rows, 'typed');
  rows = rows.filter(({ item }) => !copies.has(item));
  // Where the list itself tells two rows apart by a capital, as with a and A, the capital counts.
  const twins = new Set([...findCopies(rows, 'anyCase')].flat());
  const byRow = new Map<Faces, Pairing<Card>>();
  /** How many rows may mean each card. */
  const claims = new Map<Card, number>();
  let isAutocorrected = false;

  for (const likeness of LIKENESSES) {
    const isKnown = likeness.isWhole ?? false;
    if (!isKnown) rows = rows.filter(({ item }) => !byRow.has(item));
    const matches = await findMatches(
      likeness,
      likeness.spelling === 'typed' ? rows : rows.filter(({ item }) => !twins.has(item)),
      isKnown ? cards : cards.filter(({ item }) => !claims.has(item)),
    );
    for (const match of matches) {
      for (const card of match.cards) claims.set(card, (claims.get(card) ?? 0) + match.rows.length);
    }
    const isTrusted = !likeness.isDoubtful || isAutocorrected;
    if (likeness.isWhole || likeness.spelling === 'typed')
      isAutocorrected ||= matches.some(showsAutocorrection);
    for (const match of matches) {
      const card = match.cards[0] as Card;
      const isOneToOne = match.cards.length === 1 && claims.get(card) === 1;
      match.rows.forEach((row, index) => {
        if (byRow.has(row)) return;
        const isClear = isOneToOne && (isTrusted || isAlike(row.back.text, card.back.text));
        const isRepeat = isKnown || (likeness.isDoubtful ? isClear : index < match.cards.length);
        byRow.set(row, { cards: match.cards, isClear, isRepeat, isKnown });
      });
    }
  }
  return { byRow, copies };
}
