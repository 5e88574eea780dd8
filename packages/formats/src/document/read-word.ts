import { TEXT_COLOURS } from '@deckwright/deck';
import { zipSync } from 'fflate';
import { emptyIfDamaged, unlessDamaged } from '../damaged-file';
import { tooMuchText } from '../limits';
import type { Zip } from '../zip/open-zip';
import { prepareDocument } from './prepare-word';
import { blocksOf, tableOf, type ReadDocument } from './read-html';

/** Word on the web writes `document2.xml`. */
const MAIN_PART = /^word\/document\d*\.xml$/;
const OTHER_PARTS =
  /^(?:\[Content_Types\]\.xml|_rels\/\.rels|word\/(?:styles|numbering)\d*\.xml|word\/_rels\/document\d*\.xml\.rels)$/;
const PICTURE = /^(?:word\/)?media\//;
/** mammoth holds about two kilobytes for each. A table of 20,000 plain pairs has 180,000. */
const MAX_ELEMENTS = 300_000;

const STYLE_MAP = [
  'u => u',
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Subtitle'] => h2:fresh",
  "highlight[color='hidden'] => span[hidden='hidden']",
  ...['Symbol', 'Wingdings'].map((font) => `highlight[color='${font}'] => font[face='${font}']`),
  ...Object.keys(TEXT_COLOURS).map((colour) => `highlight[color='${colour}'] => span.${colour}`),
];

export function findWordDocument(zip: Zip): string | undefined {
  return [...zip.names].find((name) => MAIN_PART.test(name));
}

function countElements(xml: string): number {
  let count = 0;
  for (let at = xml.indexOf('<'); at >= 0; at = xml.indexOf('<', at + 1))
    if (xml[at + 1] !== '/') count++;
  return count;
}

/**
 * mammoth is handed a zip of our own making, so that it unpacks nothing past our limits. There a
 * picture holds only its name, by which it is read later if it is on a card.
 */
export async function readWord(zip: Zip, main: string): Promise<ReadDocument> {
  const parts = new Map<string, string>();
  for (const name of zip.names)
    if (OTHER_PARTS.test(name)) parts.set(name, String(await zip.read(name)));
  const { xml, restore } = prepareDocument(
    String(await zip.read(main)),
    parts.get('word/styles.xml') ?? '',
  );
  parts.set(main, xml);
  if ([...parts.values()].reduce((sum, part) => sum + countElements(part), 0) > MAX_ELEMENTS)
    throw tooMuchText();
  for (const name of zip.names) if (PICTURE.test(name)) parts.set(name, name);

  const { default: mammoth } = await import('mammoth');
  const { value: html } = await unlessDamaged(() => {
    const entries = [...parts].map(([name, content]) => [name, Buffer.from(content)]);
    return mammoth.convertToHtml(
      { buffer: Buffer.from(zipSync(Object.fromEntries(entries), { level: 0 })) },
      {
        styleMap: STYLE_MAP,
        includeEmbeddedStyleMap: false,
        convertImage: mammoth.images.imgElement(async (image) => {
          try {
            return { src: String(await image.readAsBuffer()) };
          } catch {
            // The document only links to it, so it is named as missing.
            return { src: '?' };
          }
        }),
      },
    );
  });
  const blocks = blocksOf(`<div style="white-space:pre-wrap">${restore(html)}</div>`);
  const table = tableOf(blocks, (name) => (zip.names.has(name) ? name : undefined));
  return { table, loadPicture: emptyIfDamaged(zip.read) };
}
