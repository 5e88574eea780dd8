import { expect, test } from '@jest/globals';
import { range } from '../lists';
import { deal, refusalOf, swap, textsOf, verifyAfter, type Spoiled } from '../testing/deals';
import { deckOf, pairs } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';
import { english } from '../testing/wording';
import type { Content } from './content';

const NOUNS: [string, string][] = [
  ['Hund', 'der'],
  ['Katze', 'die'],
  ['Tisch', 'der'],
  ['Haus', 'das'],
  ['Lampe', 'die'],
];
const GROUPS = [
  ['der', 'Hund', 'Tisch'],
  ['die', 'Katze', 'Lampe'],
  ['das', 'Haus'],
];
const sort = { sort: {} };

test('shared backs are the headings, which print once and first', () => {
  const dealt = deal(deckOf(NOUNS), sort);
  const cards = textsOf(dealt).flat();
  expect(cards.slice(0, 3)).toEqual(['der', 'die', 'das']);
  expect(cards.slice(3).sort()).toEqual(NOUNS.map(([noun]) => noun).sort());
  expect([textsOf(dealt, 'key'), dealt.warnings]).toEqual([GROUPS, []]);
});

test('headings on the fronts are offered, or found', () => {
  const turned = deckOf(NOUNS.map(([noun, article]) => [article, noun]));
  expect(refusalOf(() => deal(turned, sort)).details.fixes).toMatchObject([
    { input: { game: { sort: { headings: 'FRONT' } } } },
  ]);
  for (const headings of ['FRONT', 'MIXED']) {
    expect(textsOf(deal(turned, { sort: { headings } }), 'key')).toEqual(GROUPS);
  }
});

test('a list of pairs is no card sort, even where two share a back', () => {
  const deck = pairs(9);
  deck.cards[1]!.back.text = 'a1';
  expect(refusalOf(() => deal(deck, sort)).message).toContain('needs two or more groups');
});

test('a front under two headings is a clash, and twice under one is left out', () => {
  const clashing = deckOf([...NOUNS, ['Hund', 'das']]);
  expect(refusalOf(() => deal(clashing, sort))).toMatchObject({
    code: 'CARDS_CLASH',
    details: { cardIds: ['c1', 'c6'] },
  });
  expect(textsOf(deal(clashing, sort, { clashes: 'LEAVE_OUT' }), 'key')).toEqual(GROUPS);
  expect(deal(deckOf([...NOUNS, ['Hund ', 'der']]), sort).warnings).toMatchObject([
    { code: 'CARDS_LEFT_OUT', cardIds: ['c6'] },
  ]);
});

test('one heading is not claimed for a card that a row left out puts under another', () => {
  const claimOf = (row: [string, string]) =>
    english(deal(deckOf([...NOUNS, row]), sort, { clashes: 'LEAVE_OUT' }).checks[0]!);
  expect(claimOf(['Hund', 'das'])).not.toContain('exactly one');
  expect(claimOf(['Hund', 'der'])).toContain('exactly one');
});

test('a row’s own hint makes no new heading, and does not print on one', () => {
  const dealt = deal(
    deckOf(NOUNS.map(([noun, text]) => [noun, { text, hint: `${text} ${noun}` }])),
    sort,
  );
  expect(textsOf(dealt, 'key')).toEqual(GROUPS);
  expect(dealt.faces.map(({ hint }) => hint).filter(Boolean)).toEqual([]);
});

test('headings that differ only in case are named, and one answer is not claimed', () => {
  const dealt = deal(deckOf([...NOUNS, ['Apfel', 'Der']]), sort);
  expect(dealt.warnings).toMatchObject([{ code: 'LOOK_ALIKE', cardIds: ['c1', 'c6'] }]);
  expect(dealt.checks.map(english).join()).not.toContain('exactly one');
});

test('headings look unlike cards, and no card shows its group', async () => {
  const { document, key } = await layOut(deal(deckOf(NOUNS), sort));
  const designs = range(8).map((index) =>
    JSON.stringify(document.card(index).front.items.filter(({ kind }) => kind === 'shape')),
  );
  expect([new Set(designs.slice(3)).size, new Set(designs).size]).toEqual([1, 4]);
  expect(wordsIn(key()!.page(1)).slice(-8)).toEqual(GROUPS.flat());
});

test.each<Spoiled<Content>>([
  ['under its own heading', ({ groups }) => swap(groups[0]!.cards, 0, groups[1]!.cards, 0)],
  ['under its own heading', ({ groups }) => swap(groups[0]!, 'heading', groups[2]!, 'heading')],
  ['headings are the same', ({ groups }) => (groups[1]!.heading = groups[0]!.heading)],
  ['cards look alike', ({ shuffled }) => (shuffled[0] = shuffled[1]!)],
  ['every card once', ({ shuffled }) => shuffled.pop()],
  [
    'left out',
    ({ groups, shuffled }) => shuffled.splice(shuffled.indexOf(groups[0]!.cards.pop()!), 1),
  ],
  ['has a card', ({ groups }) => groups[2]!.cards.push(...groups[0]!.cards.splice(0))],
  ['two headings or more', ({ groups }) => groups.splice(1)],
  ['from the deck', ({ shuffled }, faces) => (faces[shuffled[0]!]!.text = 'garbled')],
])('the verifier catches a deal that breaks “%s”', (rule, spoil) => {
  expect(verifyAfter(deckOf(NOUNS), sort, spoil)).toThrow(rule);
});
