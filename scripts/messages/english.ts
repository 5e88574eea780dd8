import { readdirSync } from 'node:fs';
import type { Catalogue } from '@deckwright/deck';

/** The server and the app each have IDs of their own. */
export const SIDES = ['server', 'browser'] as const;
export type Catalogues = Record<(typeof SIDES)[number], Catalogue>;

const ROOT = new URL('../../', import.meta.url);

function filesNamed(name: string, workspace: string): URL[] {
  const folder = new URL(`${workspace}/src/`, ROOT);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => new URL(path, folder))
    .filter(({ pathname }) => pathname.endsWith(`/${name}`))
    .sort();
}

/** Every pattern in a `messages.ts` or a `texts.ts`. */
export async function englishInSource(): Promise<Catalogues> {
  const packages = readdirSync(new URL('packages', ROOT)).map((name) => `packages/${name}`);
  const server: Catalogue = {};
  for (const workspace of [...packages, 'apps/api'])
    for (const file of filesNamed('messages.ts', workspace))
      Object.assign(server, (await import(file.href)).catalogue);

  for (const file of filesNamed('texts.ts', 'apps/admin')) await import(file.href);
  const { catalogue } = await import('../../apps/admin/src/language/define-texts');
  return { server, browser: catalogue };
}
