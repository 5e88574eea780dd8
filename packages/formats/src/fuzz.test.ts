import { Refusal } from '@deckwright/deck';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readList } from './read-list';
import type { Choices, Source } from './reading';
import { ankiParts } from './testing/anki-packages';
import { docxParts, wordRun } from './testing/documents';
import { zip } from './testing/lists';
import { odsCell, odsParts, odsRow, textRow, xlsxParts } from './testing/workbooks';

/** Whatever comes in, out come cards that can be stored or a message for the teacher. */
async function survives(source: Source, choices?: Choices) {
  try {
    const { decks, problem, loadPicture } = await readList(source, choices);
    if (problem) throw problem;
    const faces = decks.flatMap(({ cards }) => cards.flatMap(({ front, back }) => [front, back]));
    expect(faces.length).toBeGreaterThan(0);
    for (const { text, hint, picture } of faces) {
      expect(text + hint).not.toContain('\0');
      if (picture) await loadPicture!(picture);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

const edits = fc.array(
  fc.record({ at: fc.nat(), bytes: fc.uint8Array({ minLength: 1, maxLength: 3 }) }),
  { minLength: 1, maxLength: 4 },
);

function damage(file: string | Uint8Array, changes: { at: number; bytes: Uint8Array }[]) {
  const damaged = Buffer.from(file);
  for (const { at, bytes } of changes) Buffer.from(bytes).copy(damaged, at % (damaged.length || 1));
  return damaged;
}

const PIECES = [
  ...'"\t\n\r,;| -=:#<>&a1é猫\0',
  ...['1. ', '• ', ' - ', 'sep=', 'Front', 'Back', '```', '{{c1::', '}}', '<br>', '[sound:'],
];
const soup = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: 'max' });
const separator = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 2 });
const column = fc.integer({ min: -1, max: 3 });
const choices = fc.record(
  {
    columnSeparator: separator,
    rowSeparator: separator,
    hasHeader: fc.boolean(),
    frontColumn: column,
    backColumn: column,
  },
  { requiredKeys: [] },
);

test.each([
  ['pasted text', (text: string) => ({ text })],
  ['a text file', (text: string) => ({ bytes: Buffer.from(text, 'latin1') })],
  ['Anki text', (text: string) => ({ text: `#html:true\n#separator:${text}` })],
  ['Markdown', (text: string) => ({ text: `a|b\n-|-\n${text}` })],
  ['HTML', (text: string) => ({ text, html: `<table><tr><td>a<td>${text}` })],
])('%s survives anything typed', async (_, toSource) => {
  const property = fc.asyncProperty(
    soup,
    fc.option(choices, { nil: {}, freq: 2 }),
    (text, chosen) => survives(toSource(text), chosen),
  );
  await fc.assert(property, { numRuns: 500 });
});

const notes = [['{{c1::chat}}', 'cat<img src="a.png">']];
const manifest = { format: 'deckwright', version: 1, decks: [{ title: 'T', cards: [{}] }] };
const PACKAGES = {
  XLSX: xlsxParts(
    {
      Sheet: `${textRow('a', 'b')}<row r="3"><c r="A3" t="s"><v>0</v></c><c><v>45292</v></c></row>`,
    },
    { strings: '<si><t>c</t></si>', styles: '<cellXfs><xf numFmtId="14"/></cellXfs>' },
  ),
  ODS: odsParts({ Sheet: odsRow(odsCell('a<text:s text:c="2"/>b') + odsCell('c'), 2) }),
  'an older Anki package': await ankiParts('anki21', notes, { media: { 'a.png': 'x' } }),
  'a newer Anki package': await ankiParts('anki21b', notes, { media: { 'a.png': 'x' } }),
  'a Word document': docxParts(
    `<w:p>${wordRun('a\tb', '<w:b/>')}<m:oMath><m:r>x</m:r></m:oMath></w:p>`,
  ),
  'an archive': { 'deckwright.json': JSON.stringify(manifest) },
};

test.each(Object.entries<Record<string, string | Uint8Array>>(PACKAGES))(
  '%s survives damage to any part, and to the zip around it',
  async (_, parts) => {
    const partName = fc.constantFrom(...Object.keys(parts));
    await fc.assert(
      fc.asyncProperty(partName, edits, async (name, changes) => {
        await survives({ bytes: zip({ ...parts, [name]: damage(parts[name], changes) }) });
        await survives({ bytes: damage(zip(parts), changes) });
      }),
    );
  },
);
