import { hasFormula, isBlank, runsOf, withoutRuby, type Words } from '@deckwright/deck';
import { splitArticle } from '../worksheet/articles';
import { withoutNotes } from '../worksheet/terms';
import { answersIn, type Meaning } from './answers';
import { cellsOf, inUsualForms, type Lettering } from './cells';
import type { Spelling } from './content';

/** The most that fit across a page in squares that a child can write in. */
export const MOST_CELLS = 26;

/** Why a face cannot go in a grid. */
export type Misfit = 'noWord' | 'formula' | 'signs' | 'comma' | 'short' | 'long';

const KANA = /^[\p{scx=Hira}\p{scx=Kana}\s]+$/u;
/** Emoji, and the tilde that stands for the rest of a word in `～えん`. */
const ORNAMENT =
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}]|(?<![\p{L}\p{N}])~(?!\d)|~(?![\p{L}\p{N}])/gu;
/** What means something, and so cannot just go as punctuation does; or a mark with no letter. */
const SIGN =
  /[^\p{L}\p{Mn}\p{Mc}\p{Nd}\p{P}\s´`\u200d]|[&%‰#@*_\\()[\]{}]|(?<![\p{L}\p{M}])[\p{M}\u0e33\u0eb3]/u;
/** 3.5, 1/2 and −3 would become other numbers. */
const PUNCTUATED_NUMBER = /\p{Nd}[\p{P}\s]+\p{Nd}|^[\p{Dash}.,]\s*\p{Nd}|\p{Nd}!/u;
/** In `he/she goes`, nothing says how far each choice reaches. */
const UNCLEAR_CHOICE = /^[^\s/;,]+(?: ?\/ ?[^\s/;,]+)+ \p{L}/u;
/** The same with commas, as tables of verbs have it: `he, she, it goes`. */
const SHARED_VERB = /^(?:he|il|er|él|lui|ele|hij|он)(?:, [^\s;,]+)+ \p{L}/iu;
/** The slash of `km/h` and `mol/l` offers no choice. */
const UNIT = /^(?:[b-df-hj-np-tv-xzµ]+|mol|rad|k?cal)\/\S/i;
/** Lone letters and numbers, with a sign that could pass for punctuation: `2x - 3`, `3a/4`. */
const ALGEBRA =
  /^(?=.*[\p{Dash}/:(])(?=.*[a-z])(?:[\d\s\p{P}]|(?<=\d)[a-z]{2}(?![a-z])|[a-z](?![a-z]))+$/u;
const NOT_IN_GRID = /[^\p{L}\p{M}\p{Nd}\u200d]|ʼ/gu;

/** Japanese puzzles are written in kana, so a reading in kana stands for its characters. */
function writtenForm(words: Words): string {
  if (words.html === undefined) return words.text;
  return runsOf(words)
    .flatMap((run) => {
      if (run.kind === 'ruby' && KANA.test(run.reading)) return run.reading;
      return withoutRuby([run]).map((part) => (part.kind === 'text' ? part.text : ''));
    })
    .join('');
}

function isMaths(words: Words): boolean {
  if (words.html === undefined) return false;
  return hasFormula(words) || withoutRuby(runsOf(words)).some(({ marks }) => marks.shifts);
}

/** The first word or phrase of a face, without its article, notes, spaces and punctuation. */
export function spell(
  words: Words,
  language: string | null,
  meaning: Meaning,
  lettering: Lettering,
): Spelling | Misfit {
  if (isMaths(words)) return 'formula';
  const written = inUsualForms(writtenForm(words)).replace(ORNAMENT, ' ');
  const answers = answersIn(written, language, meaning);
  if (!answers) return 'comma';
  const [term, second] = answers;
  if (!term) return isBlank(written) ? 'noWord' : 'signs';
  const { article, text } = term;
  if (text.length > 8 * MOST_CELLS) return 'long';
  if (SIGN.test(text) || PUNCTUATED_NUMBER.test(text)) return 'signs';
  const [, all] = splitArticle(withoutNotes(written), language);
  if (UNIT.test(all) || ALGEBRA.test(written.trim())) return 'signs';
  if (!second?.article && UNCLEAR_CHOICE.test(all)) return 'signs';
  if (second && SHARED_VERB.test(all)) return 'comma';

  const parts = text
    .split(/[\s・]+/)
    .map((word) =>
      word
        .split(/\p{Dash}/u)
        .map((part) => cellsOf(part.replace(NOT_IN_GRID, ''), language, lettering))
        .filter((cells) => cells.length > 0),
    )
    .filter((word) => word.length > 0);
  const cells = parts.flat(2);
  if (cells.length < 2) return 'short';
  if (cells.length > MOST_CELLS) return 'long';
  const lengths = parts.map((word) => word.map((part) => part.length).join('-')).join(', ');
  return { article, text, cells, lengths };
}
