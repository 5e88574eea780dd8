import { toSearchText } from '@deckwright/deck';
import type pg from 'pg';
import { inBatches } from '../../platform/database/migrate';

const MATHS = '[⁰¹²³⁴-⁻₀-₋¼-¾⅐-⅟⁄−]';

const SEARCHED = {
  Card: `concat_ws(' ', "frontText", "frontHint", "backText", "backHint")`,
  Deck: `array_to_string(title || tags, ' ')`,
};

/** Completes `0009_formatted_faces`: 10³ was found as 103, and 2½ as 21⁄2. */
export async function refoldSearchText(client: pg.PoolClient): Promise<void> {
  for (const [table, text] of Object.entries(SEARCHED)) {
    const select = `SELECT id, ${text} AS text FROM "${table}" WHERE ${text} ~ '${MATHS}'`;
    for await (const rows of inBatches<{ id: string; text: string }>(client, select, 2000)) {
      await client.query(
        `UPDATE "${table}" stored SET "searchText" = given.text
         FROM unnest($1::text[], $2::text[]) AS given(id, text) WHERE stored.id = given.id`,
        [rows.map(({ id }) => id), rows.map((row) => toSearchText(row.text))],
      );
    }
  }
}
