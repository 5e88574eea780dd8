import pg from 'pg';
import { fillTitleKeys } from '../apps/api/src/features/decks/fill-title-keys';

export const SCHOOLS = 200;

// School N has one teacher, whose token is "token-N", and five collections. Words come from a
// vocabulary of 5,000, so that a search finds a few decks in many schools.
const SEED = (decks: number) => `
  INSERT INTO "School" (id, name) SELECT 'school-' || n, 'School ' || n FROM generate_series(0, ${SCHOOLS - 1}) n;
  INSERT INTO "User" (id, name, email, "updatedAt")
    SELECT 'teacher-' || n, 'Teacher ' || n, n || '@example.org', now() FROM generate_series(0, ${SCHOOLS - 1}) n;
  INSERT INTO "Session" (id, "tokenHash", "userId", "expiresAt", "updatedAt")
    SELECT id, encode(sha256(convert_to(replace(id, 'teacher', 'token'), 'UTF8')), 'hex'), id, now() + '1 day', now() FROM "User";
  INSERT INTO "Membership" ("schoolId", "userId", role) SELECT replace(id, 'teacher', 'school'), id, 'ADMIN' FROM "User";
  INSERT INTO "Collection" (id, "schoolId", title) SELECT id || '-' || n, id, 'Subject ' || n FROM "School", generate_series(0, 4) n;
  INSERT INTO "Deck" (id, title, tags, "searchText", "cardCount", "authorId", "collectionId", "updatedAt")
    SELECT 'deck-' || n, 'Unit ' || n, '{}', 'unit ' || n, 30, 'teacher-' || n % ${SCHOOLS},
      'school-' || n % ${SCHOOLS} || '-' || n / ${SCHOOLS} % 5, now() - n * interval '1 minute'
    FROM generate_series(0, ${decks - 1}) n;
  INSERT INTO "Card" (id, "deckId", position, "frontText", "backText", "searchText", "frontHint", "backHint",
      revision, "frontRevision", "backRevision", "deckVersion", removed)
    SELECT 'card-' || n || '-' || position, 'deck-' || n, position, front, back, front || ' ' || back, '', '', 1, 1, 1, 1, false
    FROM generate_series(0, ${decks - 1}) n, generate_series(1, 30) position,
      LATERAL (SELECT md5((abs(hashint4(n * 30 + position)) % 5000)::text) AS hash) word,
      LATERAL (SELECT left(hash, 8) AS front, right(hash, 8) AS back) faces;`;

export async function seedDistrict(url: string, decks: number): Promise<void> {
  const pool = new pg.Pool({ connectionString: url });
  const client = await pool.connect();
  await client.query(`BEGIN; ${SEED(decks)}`);
  await fillTitleKeys(client);
  await client.query('COMMIT');
  await client.query('VACUUM FULL "Deck"');
  await client.query('VACUUM ANALYZE');
  client.release();
  await pool.end();
}
