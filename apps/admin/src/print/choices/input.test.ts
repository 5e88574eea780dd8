import { describe, expect, test } from '@jest/globals';
import { applyChange } from './input';

describe('applyChange', () => {
  test('a fix keeps the options beside the one that it changes', () => {
    const input = { game: { symbolMatch: { symbolsPerCard: 8, shape: 'SQUARE' } }, sets: 2 };
    expect(applyChange(input, { game: { symbolMatch: { symbolsPerCard: 6 } } })).toEqual({
      game: { symbolMatch: { symbolsPerCard: 6, shape: 'SQUARE' } },
      sets: 2,
    });
    expect(input.game.symbolMatch.symbolsPerCard).toBe(8);
  });

  test('null takes a choice out, undefined leaves it, and false and 0 are choices', () => {
    const print = { cardWidth: 80, bleed: 3, gutter: 5, cutLines: true };
    const change = { cardWidth: null, bleed: undefined, gutter: 0, cutLines: false };
    expect(applyChange({ print }, { print: change })).toStrictEqual({
      print: { bleed: 3, gutter: 0, cutLines: false },
    });
  });

  test('a list is replaced whole', () => {
    expect(applyChange({ cardIds: ['a', 'b'] }, { cardIds: ['c'] })).toEqual({ cardIds: ['c'] });
  });
});
