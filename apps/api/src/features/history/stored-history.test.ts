import { wordingIn } from '@deckwright/deck';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { upgradeFirstRelease } from '../../testing/upgrade';
import { catalogue } from './messages';

const english = wordingIn('en-GB', catalogue);
const details = (title: string) => JSON.stringify({ title, tags: [], frontLanguage: null });

const upgrade = (fill) =>
  upgradeFirstRelease(fill, 'SELECT kind, summary FROM "DeckVersion" ORDER BY version');

test('history from the first release gains kinds, and its restores say what they did', async () => {
  const card = (text: string) => JSON.stringify({ position: 1, front: { text }, back: {} });
  const rows = await upgrade((client) =>
    client.query(`
      INSERT INTO "DeckVersion" ("deckId", version, summary, details) VALUES
        ('d', 1, 'Made the deck', '${details('A')}'), ('d', 2, 'Edited 2 cards', '${details('B')}'),
        ('d', 3, 'Restored version 1', '${details('A')}'), ('d', 4, 'Restored version 2', '${details('A')}'),
        ('d', 5, 'Restored version 4', '${details('A')}');
      INSERT INTO "CardEdit" VALUES
        ('d', 3, 'x', '${card('1')}', '${card('2')}'), ('d', 3, 'y', '${card('1')}', '${card('2')}'),
        ('d', 3, 'z', NULL, '${card('1')}'), ('d', 4, 'z', '${card('1')}', NULL)`),
  );
  expect(rows.map(({ kind, summary }) => [kind, english(summary)])).toEqual([
    ['CREATE', 'Made the deck'],
    ['EDIT', 'Edited 2 cards'],
    [
      'RESTORE',
      'Went back to an earlier state: renamed the deck to “A”, added 1 card and edited 2 cards',
    ],
    ['RESTORE', 'Went back to an earlier state: removed 1 card'],
    ['RESTORE', 'Went back to an earlier state'],
  ]);
});

test('every stored sentence becomes a message that reads as it did, whatever the title says', async () => {
  const clauses = (title: string, count: number) => [
    `renamed the deck to “${title}”`,
    'changed the tags',
    'changed the languages',
    ...['added', 'edited', 'moved', 'removed'].map(
      (verb) => `${verb} ${count.toLocaleString('en')} ${count === 1 ? 'card' : 'cards'}`,
    ),
  ];
  const step = fc
    .tuple(
      fc.constantFrom('A', 'x” and added 3 cards', 'changed the tags', "$& {it's} <b>"),
      fc.constantFrom(1, 2, 19_999),
      fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 }),
    )
    .map(([title, count, chosen]) => {
      const parts = chosen.map((index) => clauses(title, count)[index]);
      const sentence = new Intl.ListFormat('en-GB').format(parts);
      return { summary: sentence[0].toUpperCase() + sentence.slice(1), details: details(title) };
    });
  // More than one batch.
  const steps = fc.sample(step, { numRuns: 2500, seed: 1 });

  const rows = await upgrade((client) =>
    client.query(
      `INSERT INTO "DeckVersion" ("deckId", version, summary, details)
       SELECT 'd', number + 1, summary, details::jsonb
       FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS step(summary, details, number)`,
      [steps.map(({ summary }) => summary), steps.map(({ details }) => details)],
    ),
  );
  expect(rows.map(({ summary }) => english(summary))).toEqual(steps.map(({ summary }) => summary));
});
