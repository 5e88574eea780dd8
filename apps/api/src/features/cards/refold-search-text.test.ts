import { expect, test } from '@jest/globals';
import { upgradeFirstRelease } from '../../testing/upgrade';

test('powers that the first release stored are found as powers', async () => {
  const rows = await upgradeFirstRelease(
    (client) =>
      client.query(`
        UPDATE "Deck" SET title = 'Up to 10³', tags = '{2½}', "searchText" = 'up to 103 21⁄2';
        INSERT INTO "Card" (id, "deckId", position, "frontText", "frontHint", "backText", "backHint",
          revision, "frontRevision", "backRevision", "deckVersion", removed, "searchText")
        VALUES ('c', 'd', 1, 'A', 'b', '5²', 'c', 1, 1, 1, 1, false, 'a b 52 c')`),
    'SELECT "searchText" FROM "Card" UNION SELECT "searchText" FROM "Deck" ORDER BY 1',
  );
  expect(rows).toEqual([{ searchText: 'a b 5^2 c' }, { searchText: 'up to 10^3 2 1/2' }]);
});
