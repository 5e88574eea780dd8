import { readFileSync } from 'node:fs';
import { htmlOf } from '@deckwright/deck';
import { openSource } from '../open-source';
import { readList } from '../read-list';
import type { Choices, Source } from '../reading';
import { richCell } from '../table';
import { zip } from './lists';

/** A small file that LibreOffice 7.4 saved. Its HTML stands for a paste. */
export const fromLibreOffice = (name: string) =>
  readFileSync(`packages/formats/src/testing/libreoffice/${name}`);

export async function tablesOf(source: Source, choices: Choices = {}) {
  const opened = await openSource(source, choices);
  return 'tables' in opened ? opened.tables : [];
}

/** Each row before anything is guessed: its kind if it has one, and its cells as HTML. */
export async function rowsOf(source: Source, choices?: Choices) {
  const [{ rows }] = await tablesOf(source, choices);
  return rows.map(({ kind, cells }) => [
    ...(kind ? [kind] : []),
    ...cells.map((cell) => htmlOf(richCell(cell))),
  ]);
}

/** The sides of each card, as HTML. */
export async function formattedSides(source: Source, choices?: Choices) {
  const { decks, problem } = await readList(source, choices);
  if (problem) throw problem;
  return decks[0].cards.map(({ front, back }) => [htmlOf(front), htmlOf(back)]);
}

export const wordRun = (text: string, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const NAMESPACES = [
  `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"`,
  `xmlns:m="${SCHEMAS}/officeDocument/2006/math"`,
  `xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"`,
  'xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office"',
].join(' ');

/** Its one picture has the ID `cat`. */
export function docxParts(body: string, styles = '') {
  return {
    'word/document.xml': `<w:document ${NAMESPACES}><w:body>${body}</w:body></w:document>`,
    'word/styles.xml': `<w:styles ${NAMESPACES}>${styles}</w:styles>`,
    'word/_rels/document.xml.rels': `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="cat" Type="image" Target="media/cat.png"/></Relationships>`,
    'word/media/cat.png': 'a cat',
  };
}

export const docx = (...contents: Parameters<typeof docxParts>) => zip(docxParts(...contents));
