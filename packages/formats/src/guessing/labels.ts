import { LOCALES } from '@deckwright/deck';
import { languagesByName } from '../languages/language-names';
import { bareLetters, HAN } from '../languages/scripts';
import { columnNames } from '../own-words';
import { KNOWN_NAMES, type Role } from './known-names';

export const LONGEST_NAME = 40;

/** What a cell would say as the name of a column. */
export interface Label {
  role: Role;
  /** Shared by translations of one word, so that the card `word, mot` is not taken for a header. */
  meaning: string;
  language?: string;
  /** False where it has other words too, or is a letter or two that could be a word. */
  isSure: boolean;
}

type Entry = Omit<Label, 'isSure'>;

/** In `Example translation` or `Word ID`, the earlier of these decides. */
const DECIDING: Role[] = [
  'backHint',
  'hint',
  'bookkeeping',
  'aside',
  'reading',
  'gender',
  'section',
  'back',
  'front',
  'side',
];

let entries: Map<string, Entry> | undefined;

/** Recognises `Front`, `Übersetzung`, `Yoruba`, `translations_en`, `Key terms` and `中文意思`. */
export function readLabel(written: string): Label | undefined {
  const cell = withoutInstructions(written);
  if (cell.length > LONGEST_NAME) return undefined;
  const words = wordsIn(cell);
  const whole = lookUp(words.join(' '));
  if (whole) return { ...whole, isSure: !/^[a-z]{1,2}$/.test(words.join(' ')) };

  const parts = words.flatMap((word, index) => {
    const entry =
      [3, 2, 1].map((count) => lookUp(words.slice(index, index + count).join(' '))).find(Boolean) ??
      lookInside(word);
    // In `a cat` and `la maison` these are no names.
    const isLittleWord = /^[a-z]$/.test(word) || (index === 0 && /^[a-z]{2}$/.test(word));
    return entry && (!isLittleWord || words.length === 1 || cell.includes('_')) ? entry : [];
  });
  const [deciding] = DECIDING.flatMap((role) => parts.filter((part) => part.role === role));
  // A form's columns are named by its prompts: `What is the answer?`.
  const mostWords = /^(question|answer)$/.test(deciding?.meaning ?? '') ? 5 : 3;
  if (!deciding || words.length > mostWords * parts.length) return undefined;
  const language = parts.find((part) => part.language)?.language;
  return {
    // `English word` beside `French` is no more the front than that is.
    role: language && deciding.role === 'front' ? 'side' : deciding.role,
    meaning: parts.map(({ meaning }) => meaning).join(' '),
    language,
    isSure: parts.length > 1 && parts.length === words.length,
  };
}

/** A quiz program's template has `Answer 1 - max 75 characters` and `Correct Answer(s) (Only one)`. */
export function withoutInstructions(name: string): string {
  const [, start] =
    /^((?:question|answer|correct answer)(?: text| \d)?)(?:\(s\))?\s+(?:- |\()/i.exec(name) ?? [];
  return start ?? name;
}

function wordsIn(name: string): string[] {
  const spaced = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return bareLetters(spaced).match(/[\p{L}\p{M}]+|\d+|#/gu) ?? [];
}

function lookUp(name: string): Entry | undefined {
  entries ??= collectEntries();
  return entries.get(name) ?? (name.length > 3 ? entries.get(name.replace(/s$/, '')) : undefined);
}

/** Chinese and Japanese join their words with no space. */
function lookInside(word: string): Entry | undefined {
  if (!HAN.test(word) || word.length > 6) return undefined;
  return lookUp(word.slice(-2)) ?? lookUp(word.slice(0, 2));
}

function collectEntries(): Map<string, Entry> {
  const all = new Map<string, Entry>();
  const add = (name: string, entry: Entry): unknown => all.set(wordsIn(name).join(' '), entry);
  for (const [name, language] of languagesByName()) {
    add(name, { role: 'side', meaning: language, language });
  }
  for (const role of DECIDING) {
    for (const names of KNOWN_NAMES[role].map((line) => line.split('|'))) {
      for (const name of names) add(name, { role, meaning: names[0] ?? '' });
    }
  }
  // An export comes back in whichever language it was written.
  (['front', 'back', 'hint', 'backHint'] as const).forEach((role, index) => {
    const names = LOCALES.map((language) => columnNames(language)[index] ?? '');
    for (const name of names) add(name, { role, meaning: names[0]?.toLowerCase() ?? '' });
  });
  return all;
}
