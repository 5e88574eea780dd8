// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Every program that imports this file needs the library's types.
/// <reference path="./naughty-words.d.ts" />
import { toSearchText } from '@deckwright/deck';
import byLanguage from 'naughty-words';

/** What the library lacks: milder English, and Greek, Hebrew, Hindi in its own script, and Welsh. */
const MORE = `arse crap damn fart hitler kkk nazi piss prick wtf
  αρχίδι γαμώ κώλος μαλάκα μουνί πουτάνα πούτσα σκατά
  זונה זין זיון חרא כוסית מניאק שרמוטה תחת
  गांड चूत चोद रंडी लंड लौड़ा हरामी
  cachu coc cont ffwc`.split(/\s+/);

let known: string[] | undefined;

/**
 * Without case, accents or spaces. They are of every language at once, since a class reads more
 * than the one that it is learning.
 */
export function rudeWords(): readonly string[] {
  known ??= [...new Set([...Object.values(byLanguage).flat(), ...MORE])]
    .map((phrase) => toSearchText(phrase).replace(/[\s\p{P}]/gu, ''))
    .filter((word) => /^[\p{L}\p{M}]+$/u.test(word));
  return known;
}
