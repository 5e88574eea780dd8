import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { MAX_UNPACKED_BYTES, unpacksTooLarge } from '../limits';
import { damagedFile, ListError, unlessDamaged } from '../list-error';

export interface Zip {
  names: Set<string>;
  /** Unpacks an entry piece by piece, and fails if it is not what the directory promised. */
  stream(name: string, onChunk: (chunk: Buffer) => void): Promise<void>;
  read(name: string): Promise<Buffer>;
}

/** Adds up the declared sizes before unpacking anything. yauzl stops an entry that outgrows its own. */
export async function openZip(bytes: Uint8Array): Promise<Zip> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const file = await unlessDamaged(() => yauzl.fromBufferPromise(buffer));
  const entries = await unlessDamaged(() => listEntries(file));

  const stream: Zip['stream'] = (name, onChunk) =>
    unlessDamaged(async () => {
      const entry = entries.get(name);
      if (!entry) throw damagedFile();
      let checksum = 0;
      for await (const chunk of await file.openReadStreamPromise(entry)) {
        checksum = crc32(chunk, checksum);
        onChunk(chunk);
      }
      if (checksum !== entry.crc32) throw damagedFile();
    });

  async function read(name: string): Promise<Buffer> {
    const chunks: Buffer[] = [];
    await stream(name, (chunk) => chunks.push(chunk));
    return Buffer.concat(chunks);
  }

  return { names: new Set(entries.keys()), stream, read };
}

async function listEntries(file: yauzl.ZipFile): Promise<Map<string, yauzl.Entry>> {
  const entries = new Map<string, yauzl.Entry>();
  let unpacked = 0;
  for await (const entry of file.eachEntry()) {
    unpacked += entry.uncompressedSize;
    if (unpacked > MAX_UNPACKED_BYTES) throw unpacksTooLarge();
    if (entry.isEncrypted()) throw new ListError('This file has a password. Save it without one.');
    entries.set(entry.fileName, entry);
  }
  return entries;
}
