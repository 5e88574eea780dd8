import type { Row } from '../table';
import { readCloze } from './cloze';
import { htmlToText } from './html-to-text';

const SOUND = /\[sound:[^[\]]*\]/g;

interface NoteFormat {
  isHtml: boolean;
  /** The columns that are not fields of the note. */
  metadataColumns: number[];
  /** The name of the picture that an `<img>` means, if the file holds it. */
  findPicture?: (source: string) => string | undefined;
}

export function readNote(number: number, written: string[], format: NoteFormat): Row {
  if (written.some((field) => field.includes('::image-occlusion:'))) {
    return { number, cells: [], unprintable: 'IMAGE_OCCLUSION' };
  }
  const fields = openCloze(written, format.metadataColumns).map((field, column) => {
    if (format.metadataColumns.includes(column)) return { text: field, pictures: [] };
    const silent = field.replace(SOUND, '');
    return format.isHtml ? htmlToText(silent) : { text: silent, pictures: [] };
  });
  return {
    number,
    cells: fields.map(({ text }) => text),
    pictures: fields.map(({ pictures }) =>
      pictures.map((source) => format.findPicture?.(source)).find(Boolean),
    ),
  };
}

/** A cloze fills the note's first two fields, where other notes have their front and back. */
function openCloze(fields: string[], metadataColumns: number[]): string[] {
  const own = fields.filter((_, column) => !metadataColumns.includes(column));
  const cloze = own.map(readCloze).find(Boolean);
  if (!cloze) return fields;
  const sides = [cloze.question, cloze.answer];
  const opened = fields.map((field, column) =>
    metadataColumns.includes(column) ? field : (sides.shift() ?? field),
  );
  return [...opened, ...sides];
}
