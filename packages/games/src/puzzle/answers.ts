import { readableText } from '@deckwright/deck';
import type { DealtFace } from '../deck/deck';
import { splitArticle } from '../worksheet/articles';
import { endsAsSentence, termsIn, withoutNotes, type Term } from '../worksheet/terms';

/** The other side of a card. */
export type Meaning = Pick<DealtFace, 'text' | 'html' | 'language'>;

/** A comma between digits belongs to a number. */
const COMMA = /(?<!\d ?)[,，،、]|[,，،、](?! ?\d)/;
/** Sentences as lists have them, with no full stop: a clause beside a comma, or `No, thank you`. */
const CLAUSES = /^(?=[^;]*, )(?!To )\p{Lu}(?:[^;]*, )?(?:[^\s,;]+ ){3}/u;
const REPLY = /^(?:Yes|Non?|Oui|S[iíì]m?|Não|Ja|Ne(?:in|e|j)|Да|Нет), /;
/** As in `die Straße, -n` and `Wald, ¨er`. */
const ENDING = /^["¨~\p{Dash}]/u;
/** A sentence goes on after these, where a small letter follows. */
const PAUSE = /(?<![.!?…] ?)[;\n] ?(?=\p{Ll})/gu;
const STARTS_SMALL = /^\P{L}*\p{Ll}/u;
const STARTS_CAPITAL = /^\P{L}*\p{Lu}/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;

const dictionary = new Intl.Segmenter('en', { granularity: 'word' });

/** What lies between the commas, up to the first semicolon. */
function partsOf(written: string): string[] {
  const [first = ''] = withoutNotes(written).split(/[;；؛|\n]/);
  return first
    .split(COMMA)
    .map((part) => part.trim())
    .filter(Boolean);
}

function isOneWord(text: string, language: string | null): boolean {
  const words = termsIn(text, language)[0]?.text ?? '';
  if (!UNSPACED.test(words)) return !words.includes(' ');
  return [...dictionary.segment(words)].filter(({ isWordLike }) => isWordLike).length === 1;
}

/** Whether every part after the first is an ending, or starts afresh as the first does. */
function isMarkedAsList([first = '', ...rest]: string[], language: string | null): boolean {
  const hasArticle = (part: string): boolean => splitArticle(part, language)[0] !== '';
  const startOf = (part: string): string | undefined => /^\S+ /.exec(part.toLowerCase())?.[0];
  return rest.every(
    (part) =>
      ENDING.test(part) ||
      (hasArticle(first) && hasArticle(part)) ||
      (startOf(first) !== undefined && startOf(part) === startOf(first)),
  );
}

/** Only a sentence has a capital for its first word alone. */
const startsAsSentence = ([first = '', second = '']: string[]): boolean =>
  STARTS_CAPITAL.test(first) && STARTS_SMALL.test(second);

/** Part of a phrase would be a wrong answer to its clue, so it takes proof to make a list. */
function roleOfCommas(
  written: string,
  language: string | null,
  meaning: Meaning,
): 'list' | 'phrase' | 'unclear' {
  const bare = withoutNotes(written);
  if (endsAsSentence(bare) || CLAUSES.test(bare) || REPLY.test(bare)) return 'phrase';
  const parts = partsOf(written);
  if (parts.length < 2 || isMarkedAsList(parts, language)) return 'list';

  const others = partsOf(readableText(meaning));
  const [other] = others;
  if (!other || !/[\p{L}\p{N}]/u.test(other)) return startsAsSentence(parts) ? 'phrase' : 'list';
  if (others.length === 1) return isOneWord(other, meaning.language) ? 'list' : 'unclear';
  const sides = [parts, others];
  const isPhrase =
    sides.some(startsAsSentence) || !sides.some(([first = '']) => STARTS_SMALL.test(first));
  return isPhrase ? 'phrase' : 'unclear';
}

/** The words or phrases that a face offers as answers. Null where its commas could mean either. */
export function answersIn(
  written: string,
  language: string | null,
  meaning: Meaning,
): Term[] | null {
  const role = roleOfCommas(written, language, meaning);
  if (role === 'unclear') return null;
  const isSentence = endsAsSentence(written) && STARTS_CAPITAL.test(written);
  return termsIn(isSentence ? written.replace(PAUSE, ', ') : written, language, role === 'phrase');
}
