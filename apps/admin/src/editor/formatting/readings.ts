import { textRun, tidyRuns, withoutRuby, type Run, type TextRun } from '@deckwright/deck';

const KANA = /([\p{Script=Hiragana}\p{Script=Katakana}ー、。！？]+)/u;
const HAS_OWN_READING = /\p{Script=Han}|\p{Script=Hangul}/u;

/** A stretch of the characters, and what stands above it. */
type Part = { text: string; reading: string };

/** Gives a reading each to the characters, the groups of kanji or the words, whose count agrees. */
function byCount(text: string, readings: string[]): Part[] | undefined {
  const splits = [
    { pieces: [...text], takesOne: HAS_OWN_READING },
    { pieces: text.split(KANA), takesOne: HAS_OWN_READING },
    { pieces: text.split(/(\s+)/), takesOne: /\S/ },
  ];
  const split = splits.find(
    ({ pieces, takesOne }) =>
      pieces.filter((piece) => takesOne.test(piece)).length === readings.length,
  );
  const left = [...readings];
  return split?.pieces.map((piece) => ({
    text: piece,
    reading: (split.takesOne.test(piece) && left.shift()) || '',
  }));
}

/** Kana read as themselves, so たべる over 食べる puts た over 食. Where that is not sure, it gives nothing. */
function roundKana(text: string, reading: string): Part[] | undefined {
  const pieces = text.split(KANA).filter(Boolean);
  // The patterns take time that grows steeply with the number of pieces.
  if (pieces.length < 2 || pieces.length > 9 || reading.length > 60) return undefined;
  const [shortest, longest] = ['(.+?)', '(.+)'].map((any) => {
    const pattern = pieces.map((piece) => (KANA.test(piece) ? `${piece}()` : any)).join('');
    return new RegExp(`^${pattern}$`, 'u').exec(reading)?.slice(1);
  });
  if (!shortest || shortest.join('|') !== longest?.join('|')) return undefined;
  return pieces.map((piece, index) => ({ text: piece, reading: shortest[index] ?? '' }));
}

function partsOf(text: string, reading: string): Part[] {
  const readings = reading.split(/\s+/);
  // One reading in other letters, such as "taberu", is that of the whole word.
  const isCounted = readings.length > 1 || KANA.test(reading);
  const parts = roundKana(text, reading) ?? (isCounted ? byCount(text, readings) : undefined);
  return parts ?? [{ text, reading }];
}

function cut(runs: readonly TextRun[], from: number, to: number): TextRun[] {
  let end = 0;
  return runs.map(({ text, marks }) => {
    const start = end;
    end += text.length;
    return textRun(text.slice(Math.max(0, from - start), Math.max(0, to - start)), marks);
  });
}

/** The characters of the runs, if a reading can stand above them. */
export function baseOf(runs: readonly Run[]): TextRun[] | undefined {
  const base = withoutRuby(runs);
  const isOneLine = base.every(
    (run): run is TextRun => run.kind === 'text' && !run.text.includes('\n'),
  );
  return isOneLine && base.some(({ text }) => text.trim()) ? base : undefined;
}

/** Puts each part of the reading over its own characters. An empty reading leaves them bare. */
export function withReading(base: readonly TextRun[], typed: string): Run[] {
  const [, before = '', text = '', after = ''] =
    /^(\s*)(.*?)(\s*)$/s.exec(base.map((run) => run.text).join('')) ?? [];
  const parts = partsOf(text, typed.trim());
  let end = 0;
  return tidyRuns(
    [{ text: before, reading: '' }, ...parts, { text: after, reading: '' }].map((part) => ({
      kind: 'ruby',
      base: cut(base, end, (end += part.text.length)),
      reading: part.reading,
    })),
  );
}

/** What to type for `withReading` to give these runs again. */
export function typedReadingOf(runs: readonly Run[]): string {
  const readings = runs.flatMap((run) => (run.kind === 'ruby' ? run.reading : []));
  return readings.join(' ');
}
