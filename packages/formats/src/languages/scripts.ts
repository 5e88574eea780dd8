const SCRIPTS = (
  'Latn Cyrl Grek Arab Hebr Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Thai Laoo Khmr ' +
  'Mymr Tibt Thaa Geor Armn Ethi Hang Bopo'
).split(' ');

const PATTERNS = new Map([
  ...SCRIPTS.map((script) => [script, new RegExp(`\\p{sc=${script}}`, 'u')] as const),
  // Chinese and Japanese count as one, since a word may be either.
  ['Hani', /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u],
]);

export const HAN = /\p{sc=Han}/u;
export const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
export const NOT_LATIN = /[^\P{L}\p{sc=Latin}\p{sc=Common}]/u;

/** Its ISO 15924 code, or the empty string with no letters. Latin letters stray into any script. */
export function scriptOf(text: string): string {
  const letter = NOT_LATIN.exec(text)?.[0];
  if (letter === undefined) return /\p{L}/u.test(text) ? 'Latn' : '';
  for (const [script, pattern] of PATTERNS) if (pattern.test(letter)) return script;
  return 'Zzzz';
}

/** The script that a language is usually written in, as `scriptOf` names it. */
export function scriptOfLanguage(language: string): string {
  const { script = 'Latn' } = new Intl.Locale(language).maximize();
  return script.replace(/Han[st]|Jpan/, 'Hani').replace('Kore', 'Hang');
}

/** In lower case, with no accents, tone marks or stress marks. */
export function bareLetters(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u0652']/g, '')
    .normalize()
    .toLowerCase();
}
