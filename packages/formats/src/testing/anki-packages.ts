import initSqlJs from 'sql.js';

export const GENERATIONS = ['anki2', 'anki21', 'anki21b'] as const;

/** A Zstandard frame of one stored block, or of blocks that each repeat one byte 128 KB times. */
export function zstd(content: Uint8Array | { runs: number }) {
  const block = (type: number, size: number, isLast: boolean, bytes: Uint8Array) => {
    const header = Buffer.alloc(3);
    header.writeUIntLE((size << 3) | (type << 1) | Number(isLast), 0, 3);
    return [header, bytes];
  };
  const blocks =
    'runs' in content
      ? Array.from({ length: content.runs }, (_, index) =>
          block(1, 128 * 1024, index === content.runs - 1, Buffer.of(0)),
        ).flat()
      : block(0, content.length, true, content);
  return Buffer.concat([Buffer.from('28b52ffd0058', 'hex'), ...blocks]);
}

async function database(notes: string[][], fieldNames: string[], hasFieldsTable: boolean) {
  const db = new (await initSqlJs()).Database();
  const models = JSON.stringify({ 7: { flds: fieldNames.map((name) => ({ name })) } });
  db.run('CREATE TABLE notes (id integer PRIMARY KEY, mid integer, flds text)');
  db.run('CREATE TABLE col (models text)');
  db.run('INSERT INTO col VALUES (?)', [hasFieldsTable ? '' : models]);
  for (const note of notes) db.run('INSERT INTO notes VALUES (NULL, 7, ?)', [note.join('\x1f')]);
  if (hasFieldsTable) {
    db.run(`CREATE TABLE fields (ntid integer, ord integer, name text COLLATE nocase,
      PRIMARY KEY (ntid, ord)) WITHOUT ROWID`);
    fieldNames.forEach((name, ord) => db.run('INSERT INTO fields VALUES (7, ?, ?)', [ord, name]));
    db.run(`PRAGMA writable_schema = ON;
      UPDATE sqlite_master SET sql = replace(sql, 'nocase', 'unicase')`);
  }
  const bytes = db.export();
  db.close();
  return bytes;
}

/** The entries of an .apkg, as that generation of Anki writes them. */
export async function ankiParts(
  generation: (typeof GENERATIONS)[number],
  notes: string[][],
  { media = {} as Record<string, string>, fieldNames = ['Front', 'Back'] } = {},
) {
  const isLatest = generation === 'anki21b';
  const pack = (bytes: Uint8Array) => (isLatest ? zstd(bytes) : bytes);
  const field = (bytes: Buffer) => Buffer.concat([Buffer.of(0x0a, bytes.length), bytes]);
  const size = Buffer.of(0x10, 0x80, 0x01);
  const names = Object.keys(media);
  const list = isLatest
    ? Buffer.concat(names.map((name) => field(Buffer.concat([field(Buffer.from(name)), size]))))
    : Buffer.from(JSON.stringify({ ...names }));
  return {
    'collection.anki2': await database([['Please update Anki', '']], fieldNames, false),
    [`collection.${generation}`]: pack(await database(notes, fieldNames, isLatest)),
    media: pack(list),
    ...Object.fromEntries(names.map((name, index) => [index, pack(Buffer.from(media[name]))])),
  };
}
