import { EMOJI_LANGUAGES, readEmojiNames } from '@deckwright/render';
import { everydayNamesOf } from './everyday-names';
import { inSmallLetters, wordsIn } from './terms';

/** One of the bundled drawings, as one language knows it. */
export interface NamedDrawing {
  emoji: string;
  group: number;
  /** To show. */
  label: string;
  everydayNames: string[];
  names: string[];
  /** These three are without accents. */
  plainNames: string[];
  wordsOfNames: string[];
  keywords: string[];
}

const known = new Map<string, Map<string, NamedDrawing>>();

export function hasDrawingNames(language: string | null): language is string {
  return language !== null && EMOJI_LANGUAGES.includes(language);
}

function read(language: string): NamedDrawing[] {
  return readEmojiNames(language).map(({ text: emoji, group, names, keywords }) => {
    const everydayNames = everydayNamesOf(emoji, language);
    const wordsOfEach = [...everydayNames, ...names].map(wordsIn);
    return {
      ...{ emoji, group },
      label: names[0] ?? emoji,
      everydayNames: everydayNames.map(inSmallLetters),
      names: names.map(inSmallLetters),
      plainNames: wordsOfEach.map((words) => words.join(' ')),
      wordsOfNames: wordsOfEach.flat(),
      keywords: [...wordsOfEach.flat(), ...wordsIn(keywords.join(' '))],
    };
  });
}

/** By emoji, in Unicode's order, for a language that `hasDrawingNames`. */
export function drawingsIn(language: string): Map<string, NamedDrawing> {
  const drawings =
    known.get(language) ?? new Map(read(language).map((drawing) => [drawing.emoji, drawing]));
  known.set(language, drawings);
  return drawings;
}
