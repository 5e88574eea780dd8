import { Refusal, type Message } from '@deckwright/deck';
import { say } from './messages';

/** Files that teachers try, by how they begin. */
const SIGNATURES: [RegExp, Message][] = [
  [/^%PDF-/, say.isPdf()],
  [/^\{\\rtf/, say.isRichText()],
  [/^\W*<\?xml(?!.*<(!doctype )?html)/is, say.isXml()],
  [/^(ï»¿)?\s*(\[\s*[{[]\s*|\{\s*)"[^"]*"\s*[:,]/, say.isJson()],
  [/^ÐÏ.à¡±/, say.isOldOffice()],
  [/^(\x89PNG|ÿØÿ|GIF8[79]a|RIFF.{4}WEBP)/s, say.isPicture()],
];

const ZIP_ENTRIES: [string, Message][] = [
  ['ppt/presentation.xml', say.isPresentation()],
  ['Index/Document.iwa', say.isIWork()],
  ['xl/workbook.bin', say.isBinaryWorkbook()],
  ['mimetype', say.isDocument()],
];

export function refuseKnownKinds(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  const [, message] = SIGNATURES.find(([signature]) => signature.test(start)) ?? [];
  if (message) throw new Refusal('BAD_USER_INPUT', message);
}

/** Why a zip is no list, where its entries say what it is. */
export function refuseKnownZips(names: Set<string>): void {
  const [, message] = ZIP_ENTRIES.find(([entry]) => names.has(entry)) ?? [];
  if (message) throw new Refusal('BAD_USER_INPUT', message);
}
