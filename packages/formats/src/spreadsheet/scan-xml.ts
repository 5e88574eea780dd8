import { StringDecoder } from 'node:string_decoder';
import { markupParser } from '../markup-parser';
import type { Zip } from '../zip/open-zip';

export type Attributes = Record<string, string | undefined>;

/** Element names come without their namespace prefix. */
export interface XmlHandlers {
  open(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** Streams a part of a workbook, so that a sheet formatted down to its last row costs no memory. */
export async function scanXml(zip: Zip, part: string, handlers: XmlHandlers): Promise<void> {
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  const parser = markupParser(
    {
      onopentag: (name, attributes) => handlers.open(local(name), attributes),
      ontext: (text) => handlers.text?.(text),
      onclosetag: (name) => handlers.close?.(local(name)),
    },
    { xmlMode: true },
  );
  const decoder = new StringDecoder();
  await zip.stream(part, (chunk) => parser.write(decoder.write(chunk)));
}
