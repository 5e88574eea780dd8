import { hasReadings, runsOf, withoutReadings, wordsOf, type Words } from '@deckwright/deck';

export const BLANK = '____';

const IN_WORD = '[\\p{L}\\p{M}\\p{N}]';
const WORDS = new RegExp(`${IN_WORD}+`, 'gu');
/** Writing in which a word has no space after it, or takes its endings without one. */
const RUNS_ON = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}]/u;

/** The text with a blank wherever it has the answer or its plural, in any case. */
export function withBlanks(text: string, answer: string): string {
  const words = answer.normalize().match(WORDS) ?? [];
  const composed = text.normalize();
  // Making a pattern is slow, and few texts need one.
  if (!words[0] || !composed.toLowerCase().includes(words[0].toLowerCase())) return text;
  const whole = words.join('[^\\p{L}\\p{M}\\p{N}]*');
  const plural = answer.length > 2 ? '(?:e?s)?' : '';
  const pattern = RUNS_ON.test(answer)
    ? whole
    : `(?<!${IN_WORD})${whole}(?=${plural}(?!${IN_WORD}))`;
  const blanked = composed.replace(new RegExp(pattern, 'giu'), BLANK);
  return blanked === composed ? text : blanked;
}

export function givesAway(text: string, answer: string): boolean {
  return withBlanks(text, answer) !== text;
}

/** The same for formatted words. An answer that is split between two runs, or is in a formula, stays. */
export function wordsWithBlanks(words: Words, answer: string): Words {
  return wordsOf(
    runsOf(words).map((run) =>
      run.kind === 'text' ? { ...run, text: withBlanks(run.text, answer) } : run,
    ),
  );
}

/** Takes the readings off a face where they spell the answer, as in a test of those very readings. */
export function withoutTellingReadings<Shown extends Words>(face: Shown, answer: string): Shown {
  if (!hasReadings(face)) return face;
  const parts = runsOf(face).map((run) =>
    run.kind === 'ruby' ? run.reading : run.kind === 'text' ? run.text : ' ',
  );
  const tells = givesAway(parts.join(''), answer) && !givesAway(face.text, answer);
  return tells ? withoutReadings(face) : face;
}
