import { describe, expect, test } from '@jest/globals';
import { readList } from './read-list';
import { ankiParts, zstd } from './testing/anki-packages';
import { pasted, saved, zip } from './testing/lists';
import { ods, odsCell, odsRow, textRow, xlsx } from './testing/workbooks';

describe('pictures', () => {
  test('are named by their files', async () => {
    const pictures = [{ id: 'a', fileName: 'Unit 1/l’e\u0301te\u0301_chaud.JPG' }];
    expect((await readList({ pictures })).decks[0].cards).toMatchObject([
      { front: { text: '', picture: 'a' }, back: { text: 'l’été chaud', picture: null } },
    ]);
  });

  test('may come in a zip, with what macOS adds to it', async () => {
    const bytes = zip({ '10.png': 'x', '9.png': 'x', '__MACOSX/._9.png': 'x', 'notes.txt': 'x' });
    expect((await saved(bytes)).map(([, name]) => name)).toEqual(['9', '10']);
  });

  test('in a zip are not spoilt by one that is damaged, or by what Windows adds', async () => {
    const bytes = zip({ 'a.png': 'first', 'b.png': 'second', 'Thumbs.db': 'x' });
    bytes[bytes.indexOf('a.png') + 7] ^= 0xff;
    const { decks, loadPicture } = await readList({ bytes });
    const loaded = decks[0].cards.map(({ front }) => loadPicture!(front.picture!));
    expect((await Promise.all(loaded)).map(String)).toEqual(['', 'second']);
  });
});

test.each([
  ['a PDF', '%PDF-1.7\n', 'This is a PDF'],
  ['an empty Word file', zip({ 'word/document.xml': '', 'word/media/a.png': '' }), 'damaged'],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save it as XLSX'],
  ['a picture', Buffer.from('89504e470d0a1a0a', 'hex'), 'This is a picture'],
  ['XML', '<?xml version="1.0"?><list/>', 'XML file'],
  ['JSON', '[{"front": "a", "back": "b"}]', 'JSON'],
  ['a program', Buffer.from('7f454c4602010100000000000000000003003e00', 'hex'), 'not a list'],
  ['a zipped list', zip({ 'words.csv': 'a,b' }), 'Unpack it'],
  ['half a workbook', xlsx({ Sheet: textRow('a', 'b') }).subarray(0, 300), 'damaged'],
  ['markup nested without end', xlsx({ Sheet: '<a>'.repeat(1000) }), 'damaged'],
  ['an empty file', '', 'No cards'],
  ['only separators', ' \n,,\n,,', 'No cards'],
  ['only a header', 'Term\tDefinition\tNotes\n', 'No cards'],
  ['only a header with commas', 'Term,Definition,Notes\n', 'No cards'],
])('%s is told so', async (_, file, message) => {
  await expect(saved(file)).rejects.toMatchObject({
    code: 'BAD_USER_INPUT',
    message: expect.stringContaining(message),
  });
});

test('a NUL is refused by its row', async () => {
  await expect(pasted('a\tb\nc\td\0')).rejects.toThrow('Row 2 holds a NUL');
});

describe('limits', () => {
  const exceeds = (reading: Promise<unknown>, limit: string) =>
    expect(reading).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining(limit),
    });

  function declaring(size: number, name = 'deckwright.json') {
    const bytes = zip({ [name]: ' '.repeat(100_000) });
    bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
    return bytes;
  }

  test('20,000 cards', async () => {
    expect(await pasted(`Front,Back\n${'un,one\n'.repeat(20_000)}`)).toHaveLength(20_000);
    await exceeds(pasted('un,one\n'.repeat(20_001)), '20,000');
    await exceeds(saved(ods({ Sheet: odsRow(odsCell('x'), 1e9) })), '20,000');
  });

  test('2,000 characters a face', async () => {
    expect(await pasted(`cats\t${'🐈'.repeat(2000)}`)).toHaveLength(1);
    await exceeds(pasted(`cats\t${'🐈'.repeat(2001)}`), 'Row 1');
  });

  test('256 columns', () => exceeds(pasted('a\t'.repeat(257)), '256 columns'));

  test('100 MB a file', () => exceeds(saved(new Uint8Array(100 * 2 ** 20 + 1)), '100 MB'));

  test('500 MB unpacked, by a zip’s directory or Zstandard’s headers', async () => {
    await exceeds(saved(declaring(501 * 2 ** 20, 'a.png')), '500 MB');
    const bomb = {
      ...(await ankiParts('anki21b', [])),
      'collection.anki21b': zstd({ runs: 4001 }),
    };
    await exceeds(saved(zip(bomb)), '500 MB');
  });

  test('2,000 MB an archive, and 150 MB its manifest', async () => {
    await exceeds(saved(declaring(2001 * 2 ** 20)), '2,000 MB');
    await exceeds(saved(declaring(151 * 2 ** 20)), '150 MB');
  });

  test('a zip that understates its size is damaged', async () => {
    await expect(saved(declaring(10))).rejects.toThrow('damaged');
  });
});
