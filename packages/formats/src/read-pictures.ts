import type { Wording } from '@deckwright/deck';
import { say } from './messages';
import { addRow, type Row, type Table } from './table';

export const PICTURE_EXTENSION = /\.(png|jpe?g|jfif|gif|webp|avif|hei[cf]|svg|tiff?|bmp)$/i;

/** A row a picture: the picture, then the name of its file. */
export function readPictures(pictures: { id: string; fileName: string }[], word: Wording): Table {
  const rows: Row[] = [];
  pictures.forEach(({ id, fileName }, index) => {
    const base = fileName.split(/[/\\]/).at(-1) ?? '';
    // macOS stores the accents in file names as separate characters.
    const name = base.replace(PICTURE_EXTENSION, '').replaceAll('_', ' ').normalize();
    addRow(rows, { number: index + 1, cells: [{ text: '', picture: id }, name] });
  });
  return { rows, columnNames: [say.pictureColumn(), say.fileNameColumn()].map(word) };
}
