const LENGTH_DELIMITED = 2;

/** The values of one field of a message. Anki's hold nothing but byte strings and varints. */
export function protobufFields(message: Uint8Array, field: number): Buffer[] {
  const bytes = Buffer.from(message.buffer, message.byteOffset, message.byteLength);
  const values: Buffer[] = [];
  let at = 0;
  const varint = (): number => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = bytes.readUInt8(at++);
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
  };
  while (at < bytes.length) {
    const key = varint();
    const length = varint();
    if ((key & 7) !== LENGTH_DELIMITED) continue;
    if (key >> 3 === field) values.push(bytes.subarray(at, at + length));
    at += length;
  }
  return values;
}
