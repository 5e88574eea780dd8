import type { Typeface } from '@deckwright/layout';

export interface Family {
  /** As in the file names of its package under `@expo-google-fonts`. */
  name: string;
  /** The characters for which it comes before the typeface. */
  script?: RegExp;
  /** Where families share a script, the language that each is for. */
  language?: string;
  /** It has no bold, or one too large to be worth shipping. */
  regularOnly?: boolean;
}

const CJK = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Bopo}\u3000-\u30ff\uff00-\uffef]/u;

export const TYPEFACE_FAMILIES: Record<Typeface, Family> = {
  SANS: { name: 'NotoSans' },
  SERIF: { name: 'NotoSerif' },
  ANDIKA: { name: 'Andika' },
};

/** What a character's own family and the typeface both lack is looked for in this order. */
export const FAMILIES: readonly Family[] = [
  ...Object.values(TYPEFACE_FAMILIES),
  { name: 'NotoSansMath', regularOnly: true },
  { name: 'NotoSansSymbols' },
  { name: 'NotoSansSymbols2', regularOnly: true },
  { name: 'NotoNaskhArabic', script: /\p{sc=Arabic}/u },
  { name: 'NotoSansHebrew', script: /\p{sc=Hebrew}/u },
  { name: 'NotoSansDevanagari', script: /\p{sc=Devanagari}/u },
  { name: 'NotoSansBengali', script: /\p{sc=Bengali}/u },
  { name: 'NotoSansGujarati', script: /\p{sc=Gujarati}/u },
  { name: 'NotoSansGurmukhi', script: /\p{sc=Gurmukhi}/u },
  { name: 'NotoSansTamil', script: /\p{sc=Tamil}/u },
  { name: 'NotoSansThaiLooped', script: /\p{sc=Thai}/u },
  { name: 'NotoSansEthiopic', script: /\p{sc=Ethiopic}/u },
  { name: 'NotoSansArmenian', script: /\p{sc=Armenian}/u },
  { name: 'NotoSansGeorgian', script: /\p{sc=Georgian}/u },
  { name: 'NotoSansSC', script: CJK, language: 'zh-Hans', regularOnly: true },
  { name: 'NotoSansTC', script: CJK, language: 'zh-Hant', regularOnly: true },
  { name: 'NotoSansJP', script: CJK, language: 'ja', regularOnly: true },
  { name: 'NotoSansKR', script: CJK, language: 'ko', regularOnly: true },
];

/** The name by which glyph runs, and the files among the assets, know one weight of a family. */
export function fontName(family: Family, bold = false): string {
  return `${family.name}-${bold && !family.regularOnly ? 'Bold' : 'Regular'}`;
}
