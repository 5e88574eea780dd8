import { deckLimits } from '@deckwright/deck';
import initSqlJs, { type Database, type SqlValue } from 'sql.js';
import { z } from 'zod';
import { damagedFile, unlessDamaged } from '../damaged-file';
import { MAX_COLUMNS, tooManyCards, tooManyColumns } from '../limits';
import type { NoteType } from './note-sides';
import { protobufFields } from './protobuf';

export const FIELD_SEPARATOR = '\x1f';
/** A note is read by the first of them that shows anything, so a few are enough. */
const MOST_TEMPLATES = 50;

/** Its name is Anki's, and says nothing of the cards. */
const DEFAULT_DECK = 1;

interface Note {
  fields: string[];
  type: string;
  /** The number of the template of its first card. */
  firstCard: number;
  /** With `::` before each subdeck. */
  deck: string;
}

export interface Collection {
  notes: Note[];
  /** Of every note, by ID. */
  types: Map<string, NoteType>;
}

interface Settings {
  typeOf(id: string): NoteType;
  decks: Map<string, string>;
}

const Named = z.object({ name: z.string() });
const OlderDecks = z.record(z.string(), Named);
const OlderTypes = z.record(
  z.string(),
  z.object({
    flds: z.array(Named),
    tmpls: z.array(z.object({ qfmt: z.string(), afmt: z.string().default('') })).default([]),
  }),
);

export async function readNotes(bytes: Uint8Array): Promise<Collection> {
  const sqlite = await initSqlJs();
  const database = new sqlite.Database(bytes);
  try {
    return await unlessDamaged(() => readCollection(database));
  } finally {
    database.close();
  }
}

function readCollection(database: Database): Collection {
  const exists = (condition: string): boolean =>
    select(database, `SELECT 1 FROM sqlite_master WHERE ${condition}`).length > 0;
  // Anki has no views, and one could be made to run for ever.
  if (exists("type = 'view'")) throw damagedFile();
  const { typeOf, decks } = (exists("name = 'fields'") ? newerSettings : olderSettings)(database);

  const written = select(
    database,
    `SELECT id, mid, flds FROM notes ORDER BY id LIMIT ${deckLimits.cards + 1}`,
  );
  if (written.length > deckLimits.cards) throw tooManyCards();
  // A card that is lent to a filtered deck remembers its own.
  const firstCards = select(
    database,
    `SELECT nid, min(ord), iif(odid, odid, did) FROM cards WHERE nid IN (SELECT id FROM notes) GROUP BY nid`,
  );
  const cards = new Map(firstCards.map(([note, ...card]) => [note, card]));
  const notes = written.map(([id, type, text], index) => {
    const [template, deck] = cards.get(id) ?? [];
    const fields = String(text).split(FIELD_SEPARATOR, MAX_COLUMNS + 1);
    if (fields.length > MAX_COLUMNS) throw tooManyColumns(index + 1);
    const name = deck === DEFAULT_DECK ? undefined : decks.get(String(deck));
    const firstCard = Math.max(Number(template) || 0, 0);
    return { fields, type: String(type), firstCard, deck: name ?? '' };
  });
  const types = [...new Set(notes.map(({ type }) => type))];
  return { notes, types: new Map(types.map((id) => [id, typeOf(id)])) };
}

/** Up to schema 14, they are JSON in the collection's one row. */
function olderSettings(database: Database): Settings {
  const [row = []] = select(database, 'SELECT models, decks FROM col');
  const [models, decks] = row.map((json): unknown => JSON.parse(String(json)));
  const types = OlderTypes.parse(models);
  return {
    decks: new Map(Object.entries(OlderDecks.parse(decks)).map(([id, { name }]) => [id, name])),
    typeOf: (id) => ({
      fieldNames: types[id]?.flds.map(({ name }) => name) ?? [],
      templates: (types[id]?.tmpls ?? [])
        .slice(0, MOST_TEMPLATES)
        .map(({ qfmt, afmt }) => ({ question: qfmt, answer: afmt })),
    }),
  };
}

function newerSettings(database: Database): Settings {
  // SQLite reads no table that names a collation it lacks, and Anki's is its own.
  database.run(`PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = replace(sql, 'COLLATE unicase', '');
    PRAGMA writable_schema = RESET`);
  const byType = (column: string, table: string): Map<string, SqlValue[]> => {
    const values = new Map<string, SqlValue[]>();
    for (const [id, value = null] of select(
      database,
      `SELECT ntid, ${column} FROM ${table} ORDER BY ord`,
    )) {
      if (!values.get(String(id))?.push(value)) values.set(String(id), [value]);
    }
    return values;
  };
  const [names, configs] = [byType('name', 'fields'), byType('config', 'templates')];
  const format = (config: SqlValue, field: number): string =>
    config instanceof Uint8Array ? protobufFields(config, field).join('') : '';
  const decks = select(database, 'SELECT id, name FROM decks');
  return {
    decks: new Map(
      decks.map(([id, name]) => [String(id), String(name).replaceAll(FIELD_SEPARATOR, '::')]),
    ),
    typeOf: (id) => ({
      fieldNames: names.get(id)?.map(String) ?? [],
      templates: (configs.get(id) ?? [])
        .slice(0, MOST_TEMPLATES)
        .map((config) => ({ question: format(config, 1), answer: format(config, 2) })),
    }),
  };
}

function select(database: Database, query: string): SqlValue[][] {
  return database.exec(query)[0]?.values ?? [];
}
