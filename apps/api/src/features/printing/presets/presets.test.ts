import { expect, test } from '@jest/globals';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();

const CREATE = `mutation ($name: String!, $input: PrintPresetInput!) {
  printPresetCreate(name: $name, input: $input) { id }
}`;
const REPLACE = `mutation ($id: ID!, $input: PrintPresetInput!) {
  printPresetReplace(id: $id, input: $input) { id }
}`;
const LIST = '{ printPresets { name input } }';
const game = { test: { versions: 2 } };

test('choices are saved without what is one print’s, replaced and deleted', async () => {
  const teacher = await server.signUp();
  const print = { paper: 'A3', sheets: [1], linkId: 'link', backOffsetX: 2 };
  const { id } = await teacher.ask(CREATE, {
    name: ' Friday ',
    input: { game, print, sets: null },
  });
  expect(await teacher.ask(LIST)).toEqual([
    { name: 'Friday', input: { game, print: { paper: 'A3' } } },
  ]);

  await teacher.ask(REPLACE, { id, input: { game: { memory: {} } } });
  expect(await teacher.ask(LIST)).toEqual([
    { name: 'Friday', input: { game: { memory: {} }, print: {} } },
  ]);

  await teacher.ask(`mutation { printPresetDelete(id: "${id}") }`);
  expect(await teacher.ask(LIST)).toEqual([]);
});

test('a name that is taken, and choices that could never print, are refused', async () => {
  const teacher = await server.signUp();
  const refusal = async (name: string, input: object) =>
    (await teacher.send(CREATE, { name, input })).errors?.[0].extensions.code;
  const twice = await Promise.all([1, 2].map(() => refusal('Friday', { game })));
  expect(twice.filter(Boolean)).toEqual(['CONFLICT']);
  expect(await refusal(' ', { game })).toBe('BAD_USER_INPUT');
  expect(await refusal('Other', { game: {} })).toBe('BAD_USER_INPUT');
  expect(await refusal('Other', { game, print: { gutter: -1 } })).toBe('BAD_USER_INPUT');
  expect(await refusal('Other', { game, sets: 41 })).toBe('LIMIT_EXCEEDED');
});
