import { bareLetters } from './scripts';

/** The languages that headers are often written in. Only these are known by their codes. */
const COMMON = 'en de es fr it nl pl pt ru sv da cs hu tr uk el ja zh zh-Hant ko vi th ar he id';
const WITH_LONG_CODES = 'ast ceb ckb fil grc gsw haw hmn nds sco yue';
/** What teachers write, where it is not the standard's name or code. */
const OTHER_NAMES: Record<string, string> = {
  zh: 'mandarin cn 汉语 漢語 华语 華語 中国語',
  ja: 'jp jap 日文',
  de: 'germ',
  fr: 'fren',
  it: 'ital',
  ru: 'russ',
  uz: 'uz uzb',
  kk: 'kk kz kaz',
  fi: 'fi',
  ro: 'ro',
  bg: 'bg',
  sk: 'sk',
  ko: 'kr 韩文 韓文',
  en: 'engl 英文 英訳 ingilizce',
  fa: 'fa farsi',
  fil: 'tagalog',
  bn: 'bengali',
  es: 'castellano esp span',
  uk: 'ua',
  vi: 'vn',
  cs: 'cz',
  la: 'lat latein',
};

function namer(locale: string): Intl.DisplayNames {
  return new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
}

/** Each language's tag by its names: its own, those in the common languages, and its codes. */
export function languagesByName(): Map<string, string> {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const english = namer('en');
  const tags = letters
    .flatMap((first) => letters.map((second) => first + second))
    .concat(WITH_LONG_CODES.split(' '))
    .filter((tag) => english.of(tag) && Intl.getCanonicalLocales(tag)[0] === tag);
  const common = COMMON.split(' ');
  const namers = common.map(namer);
  const languages = new Map<string, string>();
  for (const tag of tags) {
    const names = [...namers, namer(tag)].flatMap((names) => names.of(tag) ?? []);
    // `eng`, `ger` and `deu`
    const codes = common.includes(tag)
      ? [tag, ...[english, namer(tag)].map((names) => names.of(tag)?.slice(0, 3) ?? tag)]
      : [];
    const others = OTHER_NAMES[tag]?.split(' ') ?? [];
    for (const name of [...names.filter(isTelling), ...codes, ...others]) {
      languages.set(bareLetters(name), tag);
    }
  }
  return languages;
}

/** `ewe` and `ido` are more often something else. */
function isTelling(name: string): boolean {
  return !/^[a-z]{1,3}$/i.test(bareLetters(name));
}
