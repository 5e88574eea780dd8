import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { OperatorFailure } from '../failure';

// A backup is gzipped lines. The last is the SHA-256 of the others, so a cut or changed file shows.
const CHECKSUM = 'sha256 ';

export function damagedBackup(file: string): OperatorFailure {
  return new OperatorFailure(
    `${file} is damaged, or is not a Deckwright backup. Nothing was restored.`,
  );
}

async function* withChecksum(blocks: AsyncIterable<string[]>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const lines of blocks) {
    // JSON allows these two in a string, but some readers take them for line ends.
    const text = `${lines.join('\n')}\n`
      .replaceAll('\u2028', '\\u2028')
      .replaceAll('\u2029', '\\u2029');
    hash.update(text);
    yield text;
  }
  yield `${CHECKSUM}${hash.digest('hex')}\n`;
}

/** The file appears under its name only once it is whole and on disk. */
export async function writeLines(file: string, blocks: AsyncIterable<string[]>): Promise<void> {
  const draft = `${file}.partial`;
  try {
    const output = createWriteStream(draft, { mode: 0o600, flush: true });
    await pipeline(withChecksum(blocks), createGzip({ level: 3 }), output);
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Throws at the end, after the last line, if the file was not whole. */
export async function* readLines(file: string): AsyncGenerator<string> {
  const source = createReadStream(file);
  const input = source.pipe(createGunzip());
  source.on('error', (error) => input.destroy(error));
  const hash = createHash('sha256');
  let checksum: string | undefined;
  try {
    for await (const line of createInterface({ input })) {
      if (line.startsWith(CHECKSUM)) {
        checksum = line.slice(CHECKSUM.length);
      } else {
        hash.update(`${line}\n`);
        yield line;
      }
    }
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall ? new OperatorFailure(`Cannot read ${file} (${code}).`) : damagedBackup(file);
  } finally {
    source.destroy();
  }
  if (checksum !== hash.digest('hex')) throw damagedBackup(file);
}
