import { readFileSync } from 'node:fs';

/** Written by `npm run generate`. The way up holds from this file and from the API's bundle. */
export const ASSETS = new URL('../../../packages/render/assets/', import.meta.url);

export function readAsset(path: string): Buffer {
  return readFileSync(new URL(path, ASSETS));
}

export function readJsonAsset<Content>(path: string): Content {
  return JSON.parse(readAsset(path).toString());
}
