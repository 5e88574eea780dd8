import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';

/** Written by `npm run generate`. The way up holds from this file and from the API's bundle. */
export const ASSETS = new URL('../../../packages/render/assets/', import.meta.url);

/** Assets are kept compressed, which halves the installed package. */
export function readAsset(path: string): Buffer {
  return brotliDecompressSync(readFileSync(new URL(`${path}.br`, ASSETS)));
}

export function readJsonAsset<Content>(path: string): Content {
  return JSON.parse(readAsset(path).toString());
}
