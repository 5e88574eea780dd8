import {
  joinBlocks,
  readForeignHtml,
  textRun,
  trimRuns,
  type ForeignContent,
} from '@deckwright/deck';
import { readCloze } from './cloze';
import { htmlOfField, type Readings } from './field-markup';

export function isImageOcclusion(fields: string[]): boolean {
  return fields.some((field) => field.includes('::image-occlusion:'));
}

export function readField(field: string, readings?: Readings): ForeignContent {
  const html = htmlOfField(field, readings);
  if (/[<&\n\t]| {2}/.test(html)) return joinBlocks(readForeignHtml(html));
  return { runs: trimRuns([textRun(html)]), pictures: [], hasLostFormula: false };
}

/**
 * A cloze takes the first two places, where other notes have their front and back. The other fields
 * follow, and their pictures are on the back too, as on Anki's.
 */
export function openCloze(fields: string[], index: number): string[] {
  const written = fields[index] ?? '';
  const { question, answer } = readCloze(written) ?? { question: written, answer: '' };
  const pictures: string[] = [];
  const others = fields.toSpliced(index, 1).map((field) =>
    field.replace(/<img\b[^<>]*>/gi, (picture) => {
      pictures.push(picture);
      return '';
    }),
  );
  return [question, pictures.join('') + answer, ...others];
}
