import { commonest, matching, sampleOf, share } from '../measures';
import { KANA, scriptOf } from './scripts';

const SAMPLE = 200;
const LEAST_LETTERS = 40;
/** Latin, which the detector does not know, scores up to this as Italian or Portuguese. */
const LEAST_SCORE = 0.7;
const LEAST_LEAD = 0.08;

/** Scripts that are, in a school, one language's. */
const OF_ONE_LANGUAGE =
  /Grek|Hebr|Beng|Guru|Gujr|Orya|Taml|Telu|Knda|Mlym|Sinh|Thai|Laoo|Khmr|Mymr|Tibt|Thaa|Geor|Armn|Hang/;

/** Languages that share a script, and that a few letters tell apart: those they use, and never use. */
const TELLING_LETTERS: [language: string, uses: RegExp, neverUses: RegExp][] = [
  ['ru', /[ыэё]/i, /[іїєўђјљњћџәғқңөүұһӣӯҳҷ]/i],
  ['uk', /[їє]|і.*и|и.*і/i, /[ыэёўј]/i],
  ['ur', /[ٹڈڑںے]/, /[ټډړښګ]/],
  ['fa', /[پچژگ]/, /[ٹڈڑںےټډړښګێۆڕڵە]/],
  ['ar', /ة/, /[پچژگکی]/],
  // Breathings are those of Ancient Greek.
  ['grc', /[\u1f00-\u1f6f]/, /\p{sc=Cyrl}/u],
];

/** The language that one side's words are in, or null with any doubt. */
export async function proposeLanguage(all: string[]): Promise<string | null> {
  const texts = sampleOf(SAMPLE, all)
    .map((text) => text.slice(0, SAMPLE).normalize())
    .filter((text) => /\p{L}/u.test(text));
  const script = commonest(texts.map(scriptOf));
  if (!script || share(texts, (text) => scriptOf(text) === script) < 0.8) return null;
  if (script === 'Latn') return byLetterGroups(texts);
  if (script === 'Hani') return chineseOrJapanese(texts);
  const joined = texts.join('\n');
  const told = TELLING_LETTERS.find(([, uses, never]) => uses.test(joined) && !never.test(joined));
  if (told) return told[0];
  return OF_ONE_LANGUAGE.test(script) ? new Intl.Locale(`und-${script}`).maximize().language : null;
}

/** A list of kanji has no kana, so Chinese must show characters that Japanese does not use. */
function chineseOrJapanese(texts: string[]): string | null {
  if (matching(texts, KANA) > 0.1) return 'ja';
  const joined = texts.join('');
  if (
    /[们这说话语请谢见车东书买卖门问间长马鸟鱼饭爱汉对时个为么吗电发现开关动过还进经]/.test(joined)
  ) {
    return 'zh';
  }
  return /[們這說麼嗎對會學國體點裡發關經]/.test(joined) ? 'zh-Hant' : null;
}

async function byLetterGroups(texts: string[]): Promise<string | null> {
  if (texts.join('').length < LEAST_LETTERS) return null;
  // Its tables take a tenth of a second to load.
  const { eld } = await import('eld/extrasmall');
  const { language, getScores } = eld.detect(texts.join(' '));
  const [score = 0, second = 0] = Object.values(getScores()).sort((a, b) => b - a);
  const halves = [0, 1].map((half) => texts.filter((_, index) => index % 2 === half).join(' '));
  const isClear =
    score >= LEAST_SCORE &&
    score - second >= LEAST_LEAD &&
    halves.every((half) => eld.detect(half).language === language);
  return isClear ? new Intl.Locale(language).language : null;
}
