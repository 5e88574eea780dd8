import { expect, test } from '@jest/globals';
import { drawingFor, drawingsLike, searchDrawings } from './match-drawings';
import { subjectsOf } from './subjects';

const bare = (emoji?: string) => emoji?.replaceAll('\uFE0F', '') ?? null;

function proposed(pairs: string[][], frontLanguage?: string, backLanguage?: string) {
  const cards = pairs.map(([front, back = '']) => ({ front, back }));
  return subjectsOf({ cards, frontLanguage, backLanguage, side: 'back' }, 'en').map((subject) =>
    bare(drawingFor(subject)),
  );
}

test.each([
  ['water', 'en', '💧'],
  ['Strawberries', 'en-US', '🍓'],
  ['L’éléphant (m)', 'fr-CA', '🐘'],
  ['der Hund, -e', 'de', '🐕'],
  ['il gatto', 'it', '🐈'],
  ['学校', 'ja', '🏫'],
  ['a watch', 'en', '⌚'],
  ['to watch', 'en', null],
  ['polo', 'en', null],
  ['bat (cricket)', 'en', null],
  ['le pâté', 'fr', null],
  ['la balance', 'fr', null],
  ['The cat, as we know, sat on the mat by the door.', 'en', null],
  ['canis', 'la', null],
])('%s, in %s, gets %s', (word, language, emoji) => {
  expect(proposed([[word]], language)).toEqual([emoji]);
});

test('the other side tells a bat from a bat', () => {
  const pairs = [
    ['la chauve-souris', 'bat'],
    ['la batte', 'bat'],
    ['la souris', 'mouse'],
  ];
  expect(proposed(pairs, 'fr', 'en')).toEqual(['🦇', null, '🐁']);
});

test('where both sides are in one language, the picture shows its own side', () => {
  expect(
    proposed(
      [
        ['sun', 'moon'],
        ['sun', 'shade'],
      ],
      'en',
      'en',
    ),
  ).toEqual(['🌙', null]);
});

test('languages that a deck does not give are told from its words', () => {
  expect(proposed([['der Hut'], ['die Katze'], ['das Gift']])).toEqual(['👒', '🐈', null]);
});

test.each([
  ['ELEPHANT', '🐘'],
  ['pomme de terre', '🥔'],
  ['le fromage', '🧀'],
  ['red app', '🍎'],
  ['water', '💧'],
  ['学校', '🏫'],
])('a search for %s finds %s first', (search, emoji) => {
  expect(bare(searchDrawings(search, ['fr', 'ja', 'la', null, 'en'])[0])).toBe(emoji);
});

test('keywords are offered to choose from, after names', () => {
  const [subject] = subjectsOf({ cards: [{ front: 'water', back: '' }], side: 'front' }, 'en');
  const offered = drawingsLike(subject).map(bare);
  expect(offered[0]).toBe('💧');
  expect(offered).toContain('🤽');
});
