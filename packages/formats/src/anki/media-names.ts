import { z } from 'zod';

const LENGTH_DELIMITED = 2;

/** Maps each media file's name to its entry in the zip. Older packages list them in JSON. */
export function legacyMediaNames(list: Buffer): Map<string, string> {
  const entries = z.record(z.string(), z.string()).parse(JSON.parse(list.toString()));
  return new Map(Object.entries(entries).map(([entry, name]) => [name.normalize(), entry]));
}

/** Newer ones have the protobuf `repeated { string name = 1; … } entries = 1`, in the zip's order. */
export function mediaNames(list: Buffer): Map<string, string> {
  const names = firstFields(list).map((entry) => firstFields(entry).join('').normalize());
  return new Map(names.map((name, index) => [name, String(index)]));
}

/** The values of field 1. The messages hold nothing but byte strings and varints. */
function firstFields(message: Buffer): Buffer[] {
  const values: Buffer[] = [];
  let at = 0;
  const varint = (): number => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = message.readUInt8(at++);
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
  };
  while (at < message.length) {
    const key = varint();
    const length = varint();
    if ((key & 7) !== LENGTH_DELIMITED) continue;
    if (key >> 3 === 1) values.push(message.subarray(at, at + length));
    at += length;
  }
  return values;
}
