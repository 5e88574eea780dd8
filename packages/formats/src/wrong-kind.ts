import { ListError } from './list-error';

const COPY_AND_PASTE = 'Open it, copy the list, and paste that instead.';

/** Files that teachers try, by how they begin. */
const SIGNATURES: [RegExp, string][] = [
  [/^%PDF-/, `This is a PDF. ${COPY_AND_PASTE}`],
  [/^\{\\rtf/, `This is a rich text document. ${COPY_AND_PASTE}`],
  [/^\W*<(!doctype|html|\?xml)/i, `This is a web page or XML file. ${COPY_AND_PASTE}`],
  [
    /^(ï»¿)?\s*(\[\s*[{[]\s*|\{\s*)"[^"]*"\s*[:,]/,
    'This is a JSON file. Save the list as CSV or XLSX.',
  ],
  [
    /^ÐÏ.à¡±/,
    'This is an older Office file, or one with a password. Save it as XLSX with no password, or copy the list and paste it.',
  ],
  [
    /^(\x89PNG|ÿØÿ|GIF8[79]a|RIFF.{4}WEBP)/s,
    'This is a picture. Add it as a picture, not as a list.',
  ],
];

const ZIP_ENTRIES: [string, string][] = [
  ['word/document.xml', `This is a Word document. ${COPY_AND_PASTE}`],
  ['ppt/presentation.xml', `This is a presentation. ${COPY_AND_PASTE}`],
  ['Index/Document.iwa', 'This is a Numbers or Pages file. Export it as XLSX or CSV.'],
  ['xl/workbook.bin', 'This is a binary workbook. Save it as XLSX.'],
  ['mimetype', `This is a document, not a spreadsheet. ${COPY_AND_PASTE}`],
];

export function refuseKnownKinds(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  const [, message] = SIGNATURES.find(([signature]) => signature.test(start)) ?? [];
  if (message) throw new ListError(message);
}

/** Why a zip is no list, where its entries say what it is. */
export function refuseKnownZips(names: Set<string>): void {
  const [, message] = ZIP_ENTRIES.find(([entry]) => names.has(entry)) ?? [];
  if (message) throw new ListError(message);
}
