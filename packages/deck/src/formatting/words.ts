import { formulaOnALine } from './formula-on-a-line';
import { plainReading } from './plain-reading';
import { isSameMarks, textRun, tidyRuns, withoutRuby, type Run } from './runs';
import { readBack, textToHtml, writeHtml } from './write-html';

/**
 * What a face says. `html` is there only where it is formatted, and `text` is then its plain
 * reading. Make both with `wordsOf` or `wordsOfHtml`, so that they agree.
 */
export type Words = { text: string; html?: string };

export function wordsOf(untidy: readonly Run[]): Words {
  const runs = tidyRuns(untidy);
  const text = plainReading(runs);
  const isPlain = runs.every((run) => run.kind === 'text' && isSameMarks(run.marks, {}));
  return isPlain ? { text } : { text, html: writeHtml(runs) };
}

export function runsOf({ text, html }: Words): Run[] {
  return html === undefined ? tidyRuns([textRun(text)]) : readBack(html);
}

/** HTML for any words, formatted or not. */
export function htmlOf({ text, html }: Words): string {
  return html ?? textToHtml(text);
}

/** The face, or whatever else has words, saying other words. */
export function withWords<Holder extends Words>(holder: Holder, { text, html }: Words): Holder {
  const changed = { ...holder, text, html };
  if (html === undefined) delete changed.html;
  return changed;
}

export function hasFormula({ html }: Words): boolean {
  return html?.includes('<tex>') ?? false;
}

export function formulasOf(words: Words): string[] {
  if (!hasFormula(words)) return [];
  return runsOf(words).flatMap((run) => (run.kind === 'formula' ? run.tex : []));
}

export function hasReadings({ html }: Words): boolean {
  return html?.includes('<ruby>') ?? false;
}

export function readingsOf(words: Words): string[] {
  if (!hasReadings(words)) return [];
  return runsOf(words).flatMap((run) => (run.kind === 'ruby' ? run.reading : []));
}

export function withoutReadings<Holder extends Words>(holder: Holder): Holder {
  return hasReadings(holder) ? withWords(holder, wordsOf(withoutRuby(runsOf(holder)))) : holder;
}

/** The plain reading with no TeX in it, for comparing faces and for naming one in a message. */
export function readableText(words: Words): string {
  if (!hasFormula(words)) return words.text;
  return plainReading(runsOf(words), (tex) => `\0${formulaOnALine(tex)}\0`)
    .replace(/(?<=\d)\0+(?=\d+⁄)/g, ' ')
    .replaceAll('\0', '');
}
