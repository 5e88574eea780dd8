import { expect, test } from '@jest/globals';
import { asChosen, choicesAfterEdit, withRole, withSidesSwapped } from './choices';
import type { Layout } from './operations';

const layoutOf = (count: number, roles = {}) =>
  ({
    columns: Array.from({ length: count }, (_, index) => ({ index, name: '' })),
    ...{ frontColumn: 0, backColumn: 1, frontHintColumn: null, backHintColumn: null },
    sectionColumn: null,
    ...roles,
  }) as Layout;

test.each([
  ['the sides change places', 2, 0, 'backColumn', { frontColumn: 1, backColumn: 0 }],
  ['a free column becomes the back', 3, 2, 'backColumn', { frontColumn: 0, backColumn: 2 }],
  ['the back goes', 2, 1, undefined, { backColumn: null, frontsOnly: true }],
  ['a free column stands in for the front', 3, 0, 'sectionColumn', { frontColumn: 2 }],
  ['the back stands in for the front', 2, 0, undefined, { frontColumn: 1, frontsOnly: true }],
] as const)('%s', (_, count, column, role, expected) => {
  expect(withRole(layoutOf(count), column, role)).toMatchObject(expected);
});

test('a second choice keeps the first, whose preview has not come yet', () => {
  const first = withRole(layoutOf(4), 2, 'backColumn')!;
  const second = withRole(asChosen(layoutOf(4), first), 3, 'backHintColumn');
  expect(second).toMatchObject({ backColumn: 2, backHintColumn: 3 });
});

test('cards that stand side by side stay so when a column is chosen', () => {
  const layout = layoutOf(4, { sideBySide: true });
  expect(withRole(layout, 0, 'backColumn')).toMatchObject({ frontColumn: 1, sideBySide: true });
  expect(withSidesSwapped(layout)).toMatchObject({ frontColumn: 1, sideBySide: true });
});

test('the only column stays the front', () => {
  expect(withRole(layoutOf(1, { backColumn: null }), 0, 'backColumn')).toBeNull();
});

test.each([
  ['a corrected word', 'a,b\nc,x\ne,f', { frontColumn: 1, headerRow: 1, rowsLeftOut: [3] }],
  ['a row at the end', 'a,b\nc,d\ne,f\ng', { frontColumn: 1, headerRow: 1, rowsLeftOut: [3] }],
  ['a row in the middle', 'a,b\nx\nc,d\ne,f', { frontColumn: 1, headerRow: 1, rowsLeftOut: [] }],
  ['another list', 'un;one\ndeux;two', null],
  ['an emptied box', '', null],
])('choices after %s', (_, text, expected) => {
  const choices = { frontColumn: 1, headerRow: 1, rowsLeftOut: [3] };
  expect(choicesAfterEdit(choices, 'a,b\nc,d\ne,f', text)).toEqual(expected);
});
