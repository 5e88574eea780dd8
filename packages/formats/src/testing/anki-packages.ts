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

const protobuf = (field: number, content: string | Buffer) => {
  const { length } = Buffer.from(content);
  const size = length < 128 ? [length] : [0x80 | (length & 0x7f), length >> 7];
  return Buffer.concat([Buffer.of((field << 3) | 2, ...size), Buffer.from(content)]);
};

/** Its templates are each a question and an answer. */
export type TestNoteType = { fieldNames: string[]; templates: string[][] };
/** Its fields, or those with the number of its type, of its first card, and its deck. */
export type TestNote = string[] | { fields: string[]; type?: number; card?: number; deck?: string };

const BASIC = {
  fieldNames: ['Front', 'Back'],
  templates: [['{{Front}}', '{{FrontSide}}<hr id=answer>{{Back}}']],
};

async function database(written: TestNote[], types: TestNoteType[], isLatest: boolean) {
  const db = new (await initSqlJs()).Database();
  const notes = written.map((note) => (Array.isArray(note) ? { fields: note } : note));
  const decks = [...new Set(['Unused', 'Default', ...notes.map(({ deck = 'Default' }) => deck)])];
  db.run(`CREATE TABLE notes (id integer PRIMARY KEY, mid integer, flds text);
    CREATE TABLE cards (nid integer, ord integer, did integer, odid integer);
    CREATE TABLE col (models text, decks text)`);
  notes.forEach(({ fields, type = 0, card = 0, deck = 'Default' }, id) => {
    db.run('INSERT INTO notes VALUES (?, ?, ?)', [id, type, fields.join('\x1f')]);
    db.run('INSERT INTO cards VALUES (?, ?, ?, 0)', [id, card, decks.indexOf(deck)]);
  });
  if (isLatest) {
    db.run(`CREATE TABLE fields (ntid integer, ord integer, name text COLLATE nocase,
        PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
      CREATE TABLE templates (ntid integer, ord integer, config blob);
      CREATE TABLE decks (id integer, name text COLLATE nocase)`);
    types.forEach(({ fieldNames, templates }, id) => {
      fieldNames.forEach((name, ord) =>
        db.run('INSERT INTO fields VALUES (?, ?, ?)', [id, ord, name]),
      );
      templates.forEach(([question, answer], ord) => {
        const config = Buffer.concat([protobuf(1, question), protobuf(2, answer)]);
        db.run('INSERT INTO templates VALUES (?, ?, ?)', [id, ord, config]);
      });
    });
    decks.forEach((name, id) =>
      db.run('INSERT INTO decks VALUES (?, ?)', [id, name.replaceAll('::', '\x1f')]),
    );
    db.run(`PRAGMA writable_schema = ON;
      UPDATE sqlite_master SET sql = replace(sql, 'nocase', 'unicase')`);
  } else {
    const models = types.map(({ fieldNames, templates }) => ({
      flds: fieldNames.map((name) => ({ name })),
      tmpls: templates.map(([qfmt, afmt]) => ({ qfmt, afmt })),
    }));
    const settings = [models, decks.map((name) => ({ name }))];
    db.run(
      'INSERT INTO col VALUES (?, ?)',
      settings.map((list) => JSON.stringify({ ...list })),
    );
  }
  const bytes = db.export();
  db.close();
  return bytes;
}

/** The entries of an .apkg, as that generation of Anki writes them. */
export async function ankiParts(
  generation: (typeof GENERATIONS)[number],
  notes: TestNote[],
  { media = {} as Record<string, string>, types = [BASIC] } = {},
) {
  const isLatest = generation === 'anki21b';
  const pack = (bytes: Uint8Array) => (isLatest ? zstd(bytes) : bytes);
  const size = Buffer.of(0x10, 0x80, 0x01);
  const names = Object.keys(media);
  const list = isLatest
    ? Buffer.concat(names.map((name) => protobuf(1, Buffer.concat([protobuf(1, name), size]))))
    : Buffer.from(JSON.stringify({ ...names }));
  return {
    'collection.anki2': await database([['Please update Anki', '']], [BASIC], false),
    [`collection.${generation}`]: pack(await database(notes, types, isLatest)),
    media: pack(list),
    ...Object.fromEntries(names.map((name, index) => [index, pack(Buffer.from(media[name]))])),
  };
}
