// Reading a list in this process, and importing it through the built server on the embedded database.
import { readList, writeAnkiText, writeCsv, writeXlsx } from '@deckwright/formats';
import { signUp } from '../apps/api/src/testing/client';
import { startProcess } from '../apps/api/src/testing/process';
import { createTestDatabase } from '../apps/api/src/testing/test-database';
import { ankiParts } from '../packages/formats/src/testing/anki-packages';
import { card, zip } from '../packages/formats/src/testing/lists';
import { ods, odsCell, odsRow } from '../packages/formats/src/testing/workbooks';
import { medians, ms, printTable } from './figures';
import { wordPairs, type Pair } from './word-pairs';

const SIZES = [500, 5000, 20_000];
const IMPORT = 'mutation ($input: DeckImportInput!) { deckImport(input: $input) { addedCount } }';

const cardsOf = (pairs: Pair[]) => pairs.map(([front, back]) => card(front, back));
const FILES: Record<string, (pairs: Pair[]) => Uint8Array | Promise<Uint8Array>> = {
  CSV: (pairs) => writeCsv(cardsOf(pairs)),
  'a typed list': (pairs) =>
    Buffer.from(pairs.map((pair, index) => `${index + 1}. ${pair.join(' - ')}`).join('\n')),
  XLSX: (pairs) => writeXlsx(cardsOf(pairs)),
  ODS: (pairs) =>
    ods({ Cards: pairs.map(([front, back]) => odsRow(odsCell(front) + odsCell(back))).join('') }),
  'Anki text': (pairs) => writeAnkiText(cardsOf(pairs)),
  'Anki package': async (pairs) => zip(await ankiParts('anki21', pairs)),
};

/** A row of the table. `run` says how many cards it made, which must be all of them. */
async function measure(
  name: string,
  write: (typeof FILES)[string],
  run: (bytes: Uint8Array) => Promise<number | undefined>,
) {
  const files = await Promise.all(SIZES.map((size) => write(wordPairs(size))));
  const entrants = files.map((bytes, index) => async () => {
    if ((await run(bytes)) !== SIZES[index]) throw new Error(`${name} lost rows`);
  });
  return [name, ...(await medians(entrants, 3)).map(ms)];
}

const rows = [];
for (const [name, write] of Object.entries(FILES)) {
  const read = async (bytes: Uint8Array) => (await readList({ bytes })).decks[0]?.cards.length;
  rows.push(await measure(`Read ${name}`, write, read));
}

const database = await createTestDatabase(null);
const server = await startProcess(database.settings);
try {
  const teacher = await signUp(server.address);
  const store = async (bytes: Uint8Array) => {
    const { id: fileId } = await teacher.upload('List.csv', bytes);
    return (await teacher.ask(IMPORT, { input: { fileId } })).addedCount;
  };
  rows.push(await measure('Upload a CSV and make its deck', FILES.CSV!, store));
} finally {
  await server.stop();
  await database.drop();
}
printTable(['', ...SIZES.map((size) => `${size.toLocaleString('en')} rows`)], rows);
