import { createHash } from 'node:crypto';
import type { Locale, Words } from '@deckwright/deck';
import initSqlJs from 'sql.js';
import { FIELD_SEPARATOR } from '../anki/read-notes';
import { writeField } from '../anki/write-field';
import type { ListCard, ListDeck } from '../deck';
import { columnNames, ownWords } from '../own-words';
import { writeZip, type NamedPictures, type Pieces, type ZipEntry } from '../zip/write-zip';
import { DECK_ID, NOTE_TYPE_ID, SCHEMA, settingsOf } from './anki-collection';
import { cellsOf } from './card-rows';
import { say } from '../messages';

/** By its ID, Anki updates a note that it has seen before, and keeps the pupil's progress. */
export type IdentifiedCard = ListCard & { id: string };

function fieldWithPicture(words: Words, picture: string | null): string {
  const text = writeField(words);
  return picture === null
    ? text
    : `<img src="${encodeURIComponent(picture)}">${text && `<div>${text}</div>`}`;
}

/** The database of an Anki package: a note and a new card for each of the deck's. */
export async function writeAnkiDatabase(
  deck: ListDeck<IdentifiedCard>,
  language?: Locale,
): Promise<Uint8Array> {
  const database = new (await initSqlJs()).Database();
  const now = Date.now();
  const seconds = Math.floor(now / 1000);
  // Spaces divide Anki's tags.
  const tags = ` ${deck.tags.map((tag) => `${tag.replace(/\s/g, '_')} `).join('')}`.replace(
    /^ $/,
    '',
  );
  try {
    database.run(`${SCHEMA} BEGIN`);
    const settings = settingsOf(
      deck.title,
      columnNames(language),
      ownWords(language)(say.ankiCard()),
    );
    database.run('INSERT INTO col VALUES (1, ?, ?, ?, 11, 0, 0, 0, ?, ?, ?, ?, ?)', [
      seconds,
      now,
      now,
      ...settings,
    ]);
    const addNote = database.prepare(
      `INSERT INTO notes VALUES (?, ?, ${NOTE_TYPE_ID}, ${seconds}, 0, ?, ?, ?, ?, 0, '')`,
    );
    const addCard = database.prepare(
      `INSERT INTO cards VALUES (?1, ?1, ${DECK_ID}, 0, ${seconds}, 0, 0, 0, ?2, 0, 0, 0, 0, 0, 0, 0, 0, '')`,
    );
    deck.cards.forEach((card, index) => {
      const [front, back, ...hints] = cellsOf(card);
      const fields = [
        fieldWithPicture(front, card.front.picture),
        fieldWithPicture(back, card.back.picture),
        ...hints.map(writeField),
      ];
      // An ID is the time of its making, and Anki refuses one in the future.
      const id = now - deck.cards.length + index;
      const checksum = createHash('sha1').update(front.text).digest().readUInt32BE();
      addNote.run([id, card.id, tags, fields.join(FIELD_SEPARATOR), front.text, checksum]);
      addCard.run([id, index + 1]);
    });
    database.run('COMMIT');
    return database.export();
  } finally {
    database.close();
  }
}

async function* entriesOf(database: Pieces, pictures: NamedPictures): AsyncGenerator<ZipEntry> {
  yield { name: 'collection.anki2', pieces: database };
  const names: string[] = [];
  for await (const [name, bytes] of pictures)
    yield { name: String(names.push(name) - 1), pieces: [bytes], isPacked: true };
  yield { name: 'media', pieces: [Buffer.from(JSON.stringify({ ...names }))] };
}

export function writeAnkiPackage(
  database: Pieces,
  pictures: NamedPictures,
): AsyncGenerator<Uint8Array> {
  return writeZip(entriesOf(database, pictures));
}
