import { textRun, type Run, type TextRun } from '@deckwright/deck';

const SYLLABLE =
  /^(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?(?:i(?:ao|ang?|ong|ng?|[aeu])?|u(?:ai|ang?|[aeino])?|ü(?:an|[en])?|a(?:ng?|[io])?|e(?:ng?|i)?|o(?:ng|u)?)r?$/;
/** Letters and digits by turns. A charge or a bracket after them shows that they are chemistry. */
const WORD = /(?<![\p{Script=Latin}\d])(?:(?:u:|[a-zü])+\d)+[a-zü]*(?![\p{Script=Latin}\d+(])/giu;
/** Tones 0 and 5 are the neutral one. */
const TONES = ['', '\u0304', '\u0301', '\u030c', '\u0300', ''];
/** The mark goes on a or e, on the o of ou, and else on the last vowel. */
const CARRIER = /[ae]|o(?=u)|[iouü](?![aeiouü])/i;

function marked(part: string, index: number): string | undefined {
  const [, typed = '', tone = '0'] = /^(\D+)(\d)?$/.exec(part) ?? [];
  const letters = typed.replace(/u:|v/, 'ü');
  const mark = TONES[Number(tone)];
  if (index > 0 && letters === 'r') return letters;
  if (mark === undefined || !SYLLABLE.test(letters.replace(/^./, (first) => first.toLowerCase())))
    return undefined;
  // Without its apostrophe, xī’ān would read as one syllable.
  const apostrophe = index > 0 && /^[aeo]/.test(letters) ? '’' : '';
  return apostrophe + letters.replace(CARRIER, `$&${mark}`).normalize('NFC');
}

/** `ni3 hao3` as `nǐ hǎo`. A word that is not pinyin throughout stays as it is. */
export function withToneMarks(text: string): string {
  if (!/[a-zü:][0-5]/i.test(text)) return text;
  return text.replace(WORD, (word) => {
    const syllables = word.split(/(?<=\d)/).map(marked);
    return syllables.includes(undefined) ? word : syllables.join('');
  });
}

/** Whether to offer tone marks. A letter by itself, as in A4, is seldom pinyin. */
export function hasToneNumbers(text: string): boolean {
  return /[a-zü:]{2}[0-5]/i.test(text) && withToneMarks(text) !== text;
}

const inText = ({ text, marks }: TextRun): TextRun => textRun(withToneMarks(text), marks);

export function runsWithToneMarks(runs: readonly Run[]): Run[] {
  return runs.map((run) => {
    if (run.kind !== 'ruby') return run.kind === 'text' ? inText(run) : run;
    return { ...run, base: run.base.map(inText), reading: withToneMarks(run.reading) };
  });
}
