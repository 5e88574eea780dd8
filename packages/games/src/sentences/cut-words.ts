import { isBlank, runsOf, textRun, wordsOf, type Run, type Words } from '@deckwright/deck';
import { joinEndings } from './japanese-words';

/** Stands for a formula while the words are found. */
const FORMULA = '\uFFFC';

/** Between spaces, but `10 000` is one number. */
const SPACED_WORD = /(?:[^\s\u200B]|(?<=(?<!\d)\d{1,3})[ \u00A0\u202F\u2009](?=\d{3}(?!\d)))+/gu;

/** Writing that leaves no space between words. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}\u1361]/u;
const CJK = '[\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}ー]';
const SPACE_IN_CJK = new RegExp(`(?<=${CJK})[ \u3000]+(?=${CJK})`, 'gu');

/** Marks that are no word, and stay with the word before or after. */
const CLOSING = /^[\p{Terminal_Punctuation}\p{Pe}\p{Pf}\p{Sc}…%‰ๆฯ\u0F0B\u1361・]+$/u;
const OPENING = /^[\p{Ps}\p{Pi}¿¡]+$/u;

const dictionary = new Intl.Segmenter('en', { granularity: 'word' });

interface Span {
  start: number;
  end: number;
}

function lineOf(run: Run): string {
  // Under a reading, even a space is part of the word.
  if (run.kind === 'ruby')
    return run.base.map(({ text }) => text.replace(/[\s\u200B]/g, '_')).join('');
  return run.kind === 'text' ? run.text : FORMULA;
}

function placed(runs: readonly Run[]): (Span & { run: Run })[] {
  let end = 0;
  return runs.map((run) => ({ run, start: end, end: (end += lineOf(run).length) }));
}

/** The dictionary's words. Within them, `week-end` and `3.5` stay whole. */
function dictionaryWords(text: string): string[] {
  const pieces: string[] = [];
  for (const { segment } of dictionary.segment(text)) {
    const last = pieces.at(-1);
    const staysWhole =
      last !== undefined && !OPENING.test(segment) && !UNSPACED.test(last.slice(-2) + segment);
    if (staysWhole) pieces[pieces.length - 1] = last + segment;
    else pieces.push(segment);
  }
  return joinEndings(pieces);
}

function spansOf(line: string): Span[] {
  // A teacher who types spaces into Chinese or Japanese has chosen the tiles.
  const isSpacedByHand = (line.match(SPACE_IN_CJK)?.length ?? 0) >= 2;
  return [...line.matchAll(SPACED_WORD)].flatMap(({ 0: text, index }) => {
    const words = !isSpacedByHand && UNSPACED.test(text) ? dictionaryWords(text) : [text];
    let end = index;
    return words.map((word) => ({ start: end, end: (end += word.length) }));
  });
}

function sliced(runs: readonly Run[], { start, end }: Span): Run[] {
  return placed(runs)
    .filter((part) => part.start < end && part.end > start)
    .map(({ run, start: from }) =>
      run.kind === 'text'
        ? textRun(run.text.slice(Math.max(0, start - from), end - from), run.marks)
        : run,
    );
}

/** A quick look, which spares cutting every face of a list of words. */
export function isOneWord({ text }: Words): boolean {
  return !/[\s\u200B]/.test(text) && !UNSPACED.test(text);
}

/** A sentence's words, each with its formatting and punctuation. A formula or a reading is never cut. */
export function cutIntoWords(sentence: Words): Words[] {
  const runs = runsOf(sentence);
  const line = runs.map(lineOf).join('');
  const whole = placed(runs).flatMap(({ run, start, end }): Span[] => {
    if (run.kind === 'ruby') return [{ start, end }];
    // What is raised or lowered needs the letter before it.
    return run.marks.shifts ? [{ start: start - 1, end }] : [];
  });
  const textOf = ({ start, end }: Span): string => line.slice(start, end);

  const isQuote = (span: Span): boolean => textOf(span) === '"';
  const isInQuotes = ({ start }: Span): boolean => line.slice(0, start).split('"').length % 2 === 0;
  const closes = (span: Span): boolean =>
    isBlank(textOf(span)) || CLOSING.test(textOf(span)) || (isQuote(span) && isInQuotes(span));
  const opens = (span: Span): boolean =>
    isBlank(textOf(span)) || OPENING.test(textOf(span)) || isQuote(span);

  const words: Span[] = [];
  for (const span of spansOf(line)) {
    const last = words.at(-1);
    const isBound = whole.some(({ start, end }) => start < (last?.end ?? 0) && span.start < end);
    if (last && (isBound || closes(span) || opens(last))) last.end = span.end;
    else words.push(span);
  }
  return words.map((span) => wordsOf(sliced(runs, span)));
}
