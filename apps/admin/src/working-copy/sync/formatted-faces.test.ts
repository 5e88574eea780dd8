import { wordsOfHtml } from '@deckwright/deck';
import { anyWords } from '@deckwright/deck/testing';
import { beforeEach, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { toFace } from '../../api/face';
import { fillDown } from '../model/commands';
import { findCards } from '../model/find';
import { withUnsaved } from '../model/unsaved';
import { cardOf, conflictsOf, hasUnsaved, heldIds } from '../model/working-copy';
import { face, MemoryServer } from '../testing/memory-server';
import { TestEditor } from '../testing/test-editor';

beforeEach(() => void jest.useFakeTimers());
const rest = () => jest.advanceTimersByTimeAsync(6000);

const patch = ({ session }: TestEditor, front: object) =>
  session.change(fillDown(session.copy, 'c0', [{ front }]));

test('formatting outlives a change of hint, a reload while offline, a save and an undo', () =>
  fc.assert(
    fc.asyncProperty(anyWords, async (words) => {
      const server = new MemoryServer(['parle|speak']);
      const editor = new TestEditor(server);
      editor.line = 'down';
      patch(editor, words);
      patch(editor, { hint: 'je' });
      editor.reload();
      editor.line = 'up';
      patch(editor, { text: 'plain' });
      await rest();
      expect(server.cards[0]!.front).toStrictEqual({ ...face('plain'), hint: 'je' });
      editor.session.travel('undo');
      await rest();
      expect(server.cards[0]!.front).toStrictEqual({ ...words, hint: 'je', picture: null });
      expect(hasUnsaved(editor.session.copy)).toBe(false);
    }),
    { numRuns: 30 },
  ));

test('two formattings of one word are a conflict', async () => {
  const server = new MemoryServer(['parle|speak']);
  const [first, second] = [new TestEditor(server), new TestEditor(server)];
  patch(first, wordsOfHtml('parl<b>e</b>'));
  await rest();
  patch(second, wordsOfHtml('parl<u>e</u>'));
  await rest();
  expect(second.conflicts).toMatchObject([
    { conflict: { mine: { html: 'parl<u>e</u>' }, theirs: { html: 'parl<b>e</b>' } } },
  ]);
});

test('work that a release without formatting left is taken in, and overwrites no formatting', () => {
  const server = new MemoryServer(['parle|speak']);
  const base = { id: 'c0', front: face('parle'), back: face('speak') };
  const front = { face: face('parles'), mayReplace: [base.front] };
  const left = { drafts: [['c0', { intent: 'edit', base, front }]], placements: [] };
  expect(cardOf(withUnsaved(server.open(), left).copy, 'c0').front).toEqual(face('parles'));
  server.cards[0]!.front = { ...base.front, html: 'parl<b>e</b>' };
  expect(conflictsOf(withUnsaved(server.open(), left).copy, 'c0')).toHaveLength(1);
});

test('a face with more formatting than the server takes waits, and the rest is saved', async () => {
  const server = new MemoryServer(['parle|speak']);
  const editor = new TestEditor(server);
  patch(editor, { text: 'ab'.repeat(900), html: '<span class="red">a</span>b'.repeat(900) });
  editor.type('c0', 'back', 'talk');
  await rest();
  expect(heldIds(editor.session.copy)).toEqual(['c0']);
  expect(server.cards[0]).toMatchObject({ front: { text: 'parle' }, back: { text: 'talk' } });
});

test('a card is found by its readings and formulas, and never by a tag', () => {
  const editor = new TestEditor(new MemoryServer(['a|b']));
  patch(editor, wordsOfHtml('<ruby>山<rt>やま</rt></ruby> <tex>\\frac{5}{7}</tex>'));
  const found = ['やま', '5/7', 'ruby'].map((words) => findCards(editor.session.copy, words));
  expect(found).toEqual([['c0'], ['c0'], []]);
});

test('the HTML that the API has for plain text does not make it formatted', () => {
  expect(toFace({ text: 'a<b\nc', html: 'a&lt;b<br>c' })).toStrictEqual(face('a<b\nc'));
  expect(toFace({ text: 'a', html: '<b>a</b>' }).html).toBe('<b>a</b>');
});
