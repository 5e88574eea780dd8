import { wordsOfHtml } from '@deckwright/deck';
import { anyWords } from '@deckwright/deck/testing';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { CardState } from '../../cards/card-state';
import { planRows, type PlannedRow, type RepeatPolicy } from './plan-rows';

type Given = string | { text?: string; html?: string; hint?: string; picture?: string | null };
type Pair = [Given, Given];

function faceOf(given: Given) {
  const {
    text = '',
    html,
    hint = '',
    picture = null,
  } = typeof given === 'string' ? { text: given } : given;
  return { ...(html ? wordsOfHtml(html) : { text }), hint, picture };
}

const listOf = (pairs: Pair[]) =>
  pairs.map(([front, back], index) => ({
    row: index + 1,
    front: faceOf(front),
    back: faceOf(back),
  }));

function deckOf(pairs: Pair[]) {
  const stored = ({ picture, ...words }: ReturnType<typeof faceOf>) => ({
    ...words,
    pictureId: picture,
  });
  return listOf(pairs).map(
    ({ row, front, back }) =>
      ({ id: `${row}`, front: stored(front), back: stored(back) }) as CardState,
  );
}

function carryOut(deck: CardState[], plan: PlannedRow[]) {
  const cards = new Map(deck.map((card) => [card.id, card]));
  for (const row of plan.filter(({ outcome }) => outcome !== 'SKIPPED')) {
    const id = row.outcome === 'CHANGED' ? row.card.id : `${cards.size + 1}`;
    cards.set(id, { id, front: row.front, back: row.back } as CardState);
  }
  return [...cards.values()];
}

async function imported(deck: CardState[], list: Pair[], policy: RepeatPolicy = 'UPDATE') {
  return carryOut(deck, await planRows(deck, listOf(list), policy));
}

const [der, die] = ['der', 'die'].map((hint) => ({ text: 'See', hint })) as Pair;
const asking = (picture: string) => ({ text: 'What is this?', picture });

describe('an update', () => {
  // prettier-ignore
  test.each<[string, Pair[], Pair[], Pair[] | 'added' | 'nothing' | 'the list']>([
    ['that could mean two cards', [['bank', 'das Ufer'], ['bank', 'die Bnak']], [['bank', 'die Bank']], 'added'],
    ['by two rows of one card', [['bank', 'Ufre']], [['bank', 'Ufer'], ['bank', 'Bank']], 'added'],
    ['of the one meaning that is left', [['bank', 'Ufer'], ['bank', 'Bnak']], [['bank', 'Ufer'], ['bank', 'Bank']], 'the list'],
    ['that names a hint', [[der, 'lake'], [die, 'see']], [[die, 'sea']], [[der, 'lake'], [die, 'sea']]],
    ['with another hint and back', [[der, 'lake']], [[die, 'sea']], 'added'],
    ['of a hint alone', [[die, 'lake']], [[der, 'lake']], 'the list'],
    ['with a first hint', [['See', 'laek']], [[der, 'lake']], 'the list'],
    ['with another reading and back', [[{ html: '<ruby>生<rt>なま</rt></ruby>' }, 'raw']], [[{ html: '<ruby>生<rt>せい</rt></ruby>' }, 'life']], 'added'],
    ['with the same prompt and another picture', [[asking('a'), 'dog']], [[asking('b'), 'cat'], [asking('c'), 'dog']], 'added'],
    ['with a first picture', [['dog', 'Hund']], [[{ text: 'dog', picture: 'a' }, 'Hund']], 'the list'],
    ['of a picture’s name', [[{ picture: 'a' }, 'dgo']], [[{ picture: 'a' }, 'dog']], 'the list'],
    ['of a picture’s hint, from a list without pictures', [[{ picture: 'a' }, 'Hund']], [['', { text: 'Hund', hint: 'der' }]], [[{ picture: 'a' }, { text: 'Hund', hint: 'der' }]]],
    ['that Word has autocorrected', [["l'eau", "it's water"], ['ça va?', 'ok...'], ['le chat', 'the cat']], [['L’eau', 'It’s water'], ['ça va\u00a0?', 'ok…'], ['Le chat', 'The cat']], 'nothing'],
    ['that Word has autocorrected, with new backs', [["l'eau", 'a'], ['chat', 'b']], [['l’eau', 'water'], ['Chat', 'cat']], [["l'eau", 'water'], ['chat', 'cat']]],
    ['with a capital and a corrected back', [['chien', 'dgo']], [['Chien', 'dog']], [['chien', 'dog']]],
    ['of a capital on the back', [['dog', 'hund']], [['dog', 'Hund']], 'the list'],
    ['with Sie for a deck with sie', [['sie', 'she']], [['Sie', 'you']], 'added'],
    ['from Word of sie and Sie', [['Sie', 'you'], ['sie', 'she']], [['Sie', 'She']], 'nothing'],
    ['with CO for a deck with Co', [['Co', 'cobalt']], [['CO', 'cobalt oxide']], 'added'],
    ['with a row twice', [], [['un', 'one'], ['un', 'one']], [['un', 'one']]],
    ['of one side in plain text', [[{ html: 'parl<b>e</b>', hint: 'je', picture: 'a' }, 'speek']], [['parle', 'speak']], [[{ html: 'parl<b>e</b>', hint: 'je', picture: 'a' }, 'speak']]],
    ['with formatting', [['parle', 'speak']], [[{ html: 'parl<b>e</b>' }, 'speak']], 'the list'],
    ['from a file that holds no readings', [[{ html: '<b>a</b><ruby>山<rt>やま</rt></ruby>' }, 'x']], [[{ html: '<b>a</b>山' }, 'x']], 'nothing'],
    ['with 103 for a deck with 10³', [[{ html: '10<sup>3</sup>' }, '1000']], [['103', 'prime']], 'added'],
  ])('%s', async (_, before, list, result) => {
    const results = { added: [...before, ...list], nothing: before, 'the list': list };
    const expected = typeof result === 'string' ? results[result] : result;
    expect(await imported(deckOf(before), list)).toEqual(deckOf(expected));
  });
});

describe('for any deck', () => {
  // Few words, so that rows and cards often meet.
  const anyFace = fc.record({
    html: fc.constantFrom('', 'sie', 'Sie', '<b>sie</b>', "l'eau", 'L’eau', 'bank'),
    hint: fc.constantFrom('', '', 'der', 'die'),
    picture: fc.constantFrom(null, null, 'a', 'b'),
  });
  const hasContent = (pair: Pair) =>
    pair.map(faceOf).some(({ text, hint, picture }) => text.trim() || hint || picture);
  const pairsOf = (face: fc.Arbitrary<Given>) =>
    fc.array(fc.tuple(face, face).filter(hasContent), { maxLength: 6 });
  const anyPairs = pairsOf(anyFace);
  const anyPolicy = fc.constantFrom<RepeatPolicy>('SKIP', 'UPDATE');
  const runs = { seed: 1, numRuns: 300 };

  test('its own list changes nothing, with or without hints, pictures and formatting', () => {
    const plain = (given: Given) => faceOf(given).text;
    const property = fc.asyncProperty(
      pairsOf(fc.oneof(anyFace, anyWords)),
      anyPolicy,
      async (pairs, policy) => {
        const deck = deckOf(pairs);
        const bare = pairs.map((pair) => pair.map(plain) as Pair).filter(hasContent);
        expect(await imported(deck, pairs, policy)).toEqual(deck);
        expect(await imported(deck, bare, policy)).toEqual(deck);
      },
    );
    return fc.assert(property, runs);
  });

  test('importing twice is importing once', () => {
    const property = fc.asyncProperty(
      anyPairs,
      anyPairs,
      anyPolicy,
      async (pairs, list, policy) => {
        const once = await imported(deckOf(pairs), list, policy);
        expect(await imported(once, list, policy)).toEqual(once);
      },
    );
    return fc.assert(property, runs);
  });

  test('an update changes a card once at most, takes nothing away, and loses no row', () => {
    const fold = (text: string) => text.toLowerCase().replace('’', "'");
    const property = fc.asyncProperty(anyPairs, anyPairs, async (pairs, list) => {
      const deck = deckOf(pairs);
      const plan = await planRows(deck, listOf(list), 'UPDATE');
      const changed = plan.flatMap((row) => (row.outcome === 'CHANGED' ? [row] : []));
      expect(new Set(changed.map(({ card }) => card)).size).toBe(changed.length);
      for (const { card, front, back } of changed) {
        expect([card.front.text, '']).toContain(card.front.text && front.text);
        expect(front.pictureId).toBe(card.front.pictureId ?? front.pictureId);
        for (const part of ['text', 'hint', 'pictureId'] as const) {
          expect(Boolean(back[part])).toBe(Boolean(card.back[part] || back[part]));
        }
      }
      const backs = carryOut(deck, plan).map(({ back }) => fold(back.text));
      for (const { back } of listOf(list)) expect([...backs, '']).toContain(fold(back.text));
    });
    return fc.assert(property, runs);
  });
});
