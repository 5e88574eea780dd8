import type { Typeface } from '@deckwright/layout';

export interface Family {
  /** As in the file names of its package under `@expo-google-fonts`. */
  name: string;
  /** The characters for which it comes before the typeface. */
  script?: RegExp;
  /** Where families share a script, the language that each is for. */
  language?: string;
  /** It has no bold. */
  regularOnly?: boolean;
  /** It has an italic. Any other family is slanted, as browsers do. */
  hasItalic?: boolean;
}

const CJK = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Bopo}\u3000-\u30ff\uff00-\uffef]/u;

export const TYPEFACE_FAMILIES: Record<Typeface, Family> = {
  SANS: { name: 'NotoSans', hasItalic: true },
  SERIF: { name: 'NotoSerif', hasItalic: true },
  ANDIKA: { name: 'Andika', hasItalic: true },
};

/** What a character's own family and the typeface both lack is looked for in this order. */
export const FAMILIES: readonly Family[] = [
  ...Object.values(TYPEFACE_FAMILIES),
  { name: 'NotoSansMath', regularOnly: true },
  { name: 'NotoSansSymbols' },
  { name: 'NotoSansSymbols2', regularOnly: true },
  { name: 'NotoNaskhArabic', script: /\p{sc=Arabic}/u },
  { name: 'NotoNastaliqUrdu', script: /\p{sc=Arabic}/u, language: 'ur' },
  { name: 'NotoSansThaana', script: /\p{sc=Thaana}/u },
  { name: 'NotoSansHebrew', script: /\p{sc=Hebrew}/u },
  { name: 'NotoSansDevanagari', script: /\p{sc=Devanagari}/u },
  { name: 'NotoSansBengali', script: /\p{sc=Bengali}/u },
  { name: 'NotoSansGujarati', script: /\p{sc=Gujarati}/u },
  { name: 'NotoSansGurmukhi', script: /\p{sc=Gurmukhi}/u },
  { name: 'NotoSansTamil', script: /\p{sc=Tamil}/u },
  { name: 'NotoSansThaiLooped', script: /\p{sc=Thai}/u },
  { name: 'NotoSansTelugu', script: /\p{sc=Telugu}/u },
  { name: 'NotoSansKannada', script: /\p{sc=Kannada}/u },
  { name: 'NotoSansMalayalam', script: /\p{sc=Malayalam}/u },
  { name: 'NotoSansOriya', script: /\p{sc=Oriya}/u },
  { name: 'NotoSansSinhala', script: /\p{sc=Sinhala}/u },
  { name: 'NotoSansKhmer', script: /\p{sc=Khmer}/u },
  { name: 'NotoSansLao', script: /\p{sc=Lao}/u },
  { name: 'NotoSansMyanmar', script: /\p{sc=Myanmar}/u },
  { name: 'NotoSerifTibetan', script: /\p{sc=Tibetan}/u },
  { name: 'NotoSansEthiopic', script: /\p{sc=Ethiopic}/u },
  { name: 'NotoSansArmenian', script: /\p{sc=Armenian}/u },
  { name: 'NotoSansGeorgian', script: /\p{sc=Georgian}/u },
  { name: 'NotoSansSC', script: CJK, language: 'zh-Hans' },
  { name: 'NotoSansTC', script: CJK, language: 'zh-Hant' },
  { name: 'NotoSansJP', script: CJK, language: 'ja' },
  { name: 'NotoSansKR', script: CJK, language: 'ko' },
  // For the few signs that its italic lacks.
  { name: 'NotoSans' },
];

/** Ends the name of a font that is an upright one's file, leant over. */
export const SLANTED = 'Slanted';

/** The name by which glyph runs, and the files among the assets, know one style of a family. */
export function fontName(family: Family, style: { bold?: boolean; italic?: boolean } = {}): string {
  const weight = style.bold && !family.regularOnly ? 'Bold' : 'Regular';
  const posture = family.hasItalic ? 'Italic' : SLANTED;
  return `${family.name}-${weight}${style.italic ? posture : ''}`;
}

/** Lists the code points that every style of the family has. */
export function coverageFile(family: Family): string {
  return `fonts/${fontName(family, { italic: family.hasItalic })}.json`;
}
