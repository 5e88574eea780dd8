import { z } from 'zod';
import { protobufFields } from './protobuf';

/** Maps each media file's name to its entry in the zip. Older packages list them in JSON. */
export function legacyMediaNames(list: Buffer): Map<string, string> {
  const entries = z.record(z.string(), z.string()).parse(JSON.parse(list.toString()));
  return new Map(Object.entries(entries).map(([entry, name]) => [name.normalize(), entry]));
}

/** Newer ones have the protobuf `repeated { string name = 1; … } entries = 1`, in the zip's order. */
export function mediaNames(list: Buffer): Map<string, string> {
  const names = protobufFields(list, 1).map((entry) =>
    protobufFields(entry, 1).join('').normalize(),
  );
  return new Map(names.map((name, index) => [name, String(index)]));
}
