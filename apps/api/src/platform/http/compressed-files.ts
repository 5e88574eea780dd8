import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';

const CHUNK = /^\/chunks\/[\w-][\w.-]*\.(js|css)$/;

const COMPRESS = {
  br: (bytes: Buffer) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 }),
};
type Encoding = keyof typeof COMPRESS;

/** Compresses each of the app's scripts and styles once, and not again for every pupil of a school. */
export function compressedFiles(folder: string): RequestHandler {
  const files = new LRUCache<string, Buffer, { path: string; encoding: Encoding }>({
    maxSize: 8_000_000,
    sizeCalculation: (bytes) => bytes.length,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: { path, encoding } }) =>
      COMPRESS[encoding](await readFile(join(folder, path))),
  });
  return async (request, response, next) => {
    const { path } = request;
    const encoding = (['br', 'gzip'] as const).find((name) => request.acceptsEncodings(name));
    if (!encoding || !CHUNK.test(path)) return next();
    const bytes = await files
      .fetch(`${encoding} ${path}`, { context: { path, encoding } })
      .catch(() => undefined);
    if (!bytes) return next();
    response.type(extname(path)).vary('accept-encoding').set('content-encoding', encoding);
    response.set('cache-control', 'public, max-age=31536000, immutable').send(bytes);
  };
}
