import type pg from 'pg';
import { inBatches } from '../../platform/database/migrate';
import { titleKeyOf } from '../collections/title-key';

/** Completes `0011_library`. */
export async function fillTitleKeys(client: pg.PoolClient): Promise<void> {
  const titles = 'SELECT id, title FROM "Deck"';
  for await (const rows of inBatches<{ id: string; title: string }>(client, titles, 2000)) {
    await client.query(
      `UPDATE "Deck" stored SET "titleKey" = given.key
       FROM unnest($1::text[], $2::text[]) AS given(id, key) WHERE stored.id = given.id`,
      [rows.map(({ id }) => id), rows.map(({ title }) => titleKeyOf(title))],
    );
  }
}
