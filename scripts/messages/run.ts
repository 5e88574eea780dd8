// npm run messages                       writes the English for translators
// npm run messages -- fr                 also puts French in order, and lists what it needs
// npm run messages -- fr --checked ID…   says that these fit today's English
import { parseArgs } from 'node:util';
import type { Catalogue } from '@deckwright/deck';
import { englishInSource, SIDES } from './english';
import { faultsOf, fingerprint } from './faults';
import { readCatalogues, readSources, writeCatalogues, writeSources } from './files';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { checked: { type: 'boolean' } },
});
const [language, ...ids] = positionals;
const checked = values.checked ? ids : [];

// A new translation was made from the files as they lay, even if the source has moved on since.
const lastWritten = readCatalogues('en');
const english = await englishInSource();

function inOrderOf(model: Catalogue, catalogue: Catalogue): Catalogue {
  return Object.fromEntries(
    Object.entries({ ...model, ...catalogue }).filter(([id]) => id in catalogue),
  );
}

if (language) {
  const translation = readCatalogues(language);
  const sources = readSources(language);
  for (const side of SIDES) {
    const sourceOf = (id: string): string =>
      checked.includes(id)
        ? fingerprint(english[side][id] ?? '')
        : (sources[side][id] ?? fingerprint(lastWritten[side][id] ?? english[side][id] ?? ''));
    translation[side] = inOrderOf(english[side], translation[side]);
    sources[side] = Object.fromEntries(
      Object.keys(translation[side]).map((id) => [id, sourceOf(id)]),
    );

    const faults = faultsOf(english[side], translation[side], sources[side]);
    for (const { kind, id, detail } of faults) console.log(`${side} ${kind}: ${id} ${detail}`);
    console.log(`${side}: ${Object.keys(english[side]).length} messages, ${faults.length} to fix`);
    if (faults.length > 0) process.exitCode = 1;
  }
  writeCatalogues(language, translation);
  writeSources(language, sources);
}
writeCatalogues('en', english);
