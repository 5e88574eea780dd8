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

/** Programs that turn an outline into notes leave each line in a list of its own. */
function withoutLoneBullet(html: string): string {
  const isLone = /^\s*<ul\b/.test(html) && html.indexOf('<li') === html.lastIndexOf('<li');
  return isLone ? html.replace(/<(\/?)(?:ul|li)\b[^<>]*>/g, '<$1div>') : html;
}

/** A question may hold its answer once more, folded away below it. */
export function folded(fields: string[]): string[] {
  const [question = '', answer = ''] = fields;
  const [start, end] = [question.indexOf('</summary>'), question.lastIndexOf('</details>')];
  if (start === -1 || end < start || answer.trim() === '') return fields;
  return fields.with(0, `${question.slice(0, start)}</summary>${question.slice(end)}`);
}

export function readField(field: string, readings?: Readings): ForeignContent {
  const html = withoutLoneBullet(htmlOfField(field, readings));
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
