import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Catalogue } from '@deckwright/deck';
import type { Catalogues } from './english';

const FOLDER = new URL('../../packages/deck/translations/', import.meta.url);

/** The scopes of the texts that the pupils' page can show. It loads no others. */
const FOR_PUPILS = /^(practice|language|api|app|ui)\./;

function read<Content>(language: string, name: string, otherwise: Content): Content {
  const file = new URL(`${language}/${name}.json`, FOLDER);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : otherwise;
}

function write(language: string, name: string, content: object): void {
  mkdirSync(new URL(language, FOLDER), { recursive: true });
  writeFileSync(
    new URL(`${language}/${name}.json`, FOLDER),
    `${JSON.stringify(content, null, 2)}\n`,
  );
}

/** The three files of a language, by name. */
export function asFiles({ server, browser }: Catalogues): Record<string, Catalogue> {
  const part = (isForPupils: boolean): Catalogue =>
    Object.fromEntries(
      Object.entries(browser).filter(([id]) => FOR_PUPILS.test(id) === isForPupils),
    );
  return { server, app: part(false), pupils: part(true) };
}

export function readFile(language: string, name: string): Catalogue {
  return read(language, name, {});
}

export function readCatalogues(language: string): Catalogues {
  return {
    server: readFile(language, 'server'),
    browser: { ...readFile(language, 'pupils'), ...readFile(language, 'app') },
  };
}

export function writeCatalogues(language: string, catalogues: Catalogues): void {
  for (const [name, content] of Object.entries(asFiles(catalogues))) write(language, name, content);
}

/** For each translated message, the fingerprint of the English that it was made from. */
export function readSources(language: string): Catalogues {
  return read(language, 'sources', { server: {}, browser: {} });
}

export function writeSources(language: string, sources: Catalogues): void {
  write(language, 'sources', sources);
}
