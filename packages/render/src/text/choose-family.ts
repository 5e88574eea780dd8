import type { TextStyle } from '@deckwright/layout';
import { covers } from '../fonts/coverage';
import { FAMILIES, TYPEFACE_FAMILIES, type Family } from '../fonts/families';

/** Punctuation and signs that scripts share. ASCII is left to the typeface, but for the space. */
const SHARED = /^(?![!-~])[\p{sc=Common}\p{sc=Inherited}]/u;

/** Gives the family for each letter of a text, or undefined where no one family has all of it. */
export function familyChooser(
  text: string,
  style: TextStyle,
): (letter: string, previous?: Family) => Family | undefined {
  const language = languageOfForms(text, style.language ?? '');
  const ordered = [
    typefaceFor(text, style),
    ...FAMILIES.filter((family) => family.language === language && usesScript(family, text)),
    ...FAMILIES,
  ];
  return (letter, previous) => {
    if (previous?.script && SHARED.test(letter) && covers(previous, letter)) return previous;
    return (
      ordered.find((family) => usesScript(family, letter) && covers(family, letter)) ??
      ordered.find((family) => covers(family, letter))
    );
  };
}

/** Andika has only the Greek of phonetics and maths, and a word must not change font halfway. */
export function typefaceFor(text: string, { typeface }: TextStyle): Family {
  const greekInAndika = typeface === 'ANDIKA' && /\p{sc=Greek}{2}/u.test(text);
  return TYPEFACE_FAMILIES[greekInAndika ? 'SANS' : typeface];
}

function usesScript(family: Family, text: string): boolean {
  return family.script?.test(text) ?? false;
}

/** One code point is drawn differently in each of these, and pupils learn the strokes. */
function languageOfForms(text: string, language: string): string {
  if (/^(ur|pnb|skr|ks|pa-(Arab|PK))\b/i.test(language) && /\p{sc=Arabic}/u.test(text)) return 'ur';
  if (/^ja\b/i.test(language)) return 'ja';
  if (/^ko\b/i.test(language)) return 'ko';
  if (/^(zh|cmn|yue)\b/i.test(language)) {
    return /^(?!.*-hans\b)(yue|.*-(hant|tw|hk|mo))\b/i.test(language) ? 'zh-Hant' : 'zh-Hans';
  }
  if (/\p{sc=Hira}|\p{sc=Kana}/u.test(text)) return 'ja';
  if (/\p{sc=Hang}/u.test(text)) return 'ko';
  return /\p{sc=Bopo}/u.test(text) ? 'zh-Hant' : 'zh-Hans';
}
