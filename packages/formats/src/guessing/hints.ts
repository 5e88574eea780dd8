import { SIDES } from '@deckwright/deck';
import { KANA } from '../languages/scripts';
import type { ColumnRoles } from '../reading';
import { ARTICLE, isNamedAsAMeaning, looksEnglish, type Profile } from './columns';
import { matching } from '../measures';
import { isKana, soundsOut } from './relations';
import { isReading, type Sides } from './sides';
import { rank, type Evidence } from './weigh';

const LONGEST_GENDER = 12;

interface Attachment {
  hint: Profile;
  side: Profile;
}

/** An `Article` may be a newspaper's, and `n` a noun. */
function isGender({ label, genders, filled, meanLength }: Profile): boolean {
  if (label?.role === 'gender') return meanLength < LONGEST_GENDER;
  const varies =
    new Set(filled).size > 1 || (filled.length < 10 && !/^\(?n\b/i.test(filled[0] ?? ''));
  return genders > 0.5 && varies && label?.role !== 'aside' && label?.role !== 'bookkeeping';
}

/** Under `Pronunciation` may stand a sound file's address, or the number of a pitch accent. */
const isSpoken = ({ codes, numbers, repetition, label }: Profile): boolean =>
  label?.role !== 'aside' && Math.max(codes, numbers, repetition) < 0.8;

/** Which side a reading, an article or a gender belongs to. */
const BELONGS: Evidence<Attachment> = {
  namesItsLanguage: [
    6,
    ({ hint, side }) =>
      hint.label?.language !== undefined && hint.label.language === side.label?.language,
  ],
  soundsItOut: [5, ({ hint, side }) => soundsOut(hint, side)],
  isJapaneseToo: [6, ({ hint, side }) => isKana(hint) && matching(side.filled, KANA) > 0.05],
  isItsTranslation: [-2, ({ side }) => isNamedAsAMeaning(side)],
  romanisesIt: [
    3,
    ({ hint, side }) => !isGender(hint) && hint.phonetics < 0.5 && side.script !== 'Latn',
  ],
  englishHasNoGender: [-3, ({ hint, side }) => (isGender(hint) ? looksEnglish(side) : 0)],
  soundsEnglish: [
    3,
    ({ hint, side }) => (matching(hint.filled, /[æθðʌɒ]|eɪ|[əo]ʊ/) > 0.2 ? looksEnglish(side) : 0),
  ],
  isFarTooShort: [
    -4,
    ({ hint, side }) => hint.phonetics > 0.5 && side.meanLength > 2 * hint.meanLength,
  ],
  germanNounsHaveCapitals: [
    3,
    ({ hint, side }) =>
      matching(hint.filled, /^d(er|ie|as)$/i) * matching(side.filled, /^[A-ZÄÖÜ]/),
  ],
  articleStandsBeforeIt: [
    1.5,
    ({ hint, side }) => hint.index + 1 === side.index && matching(hint.filled, ARTICLE) > 0.5,
  ],
  followsIt: [1, ({ hint, side }) => hint.index === side.index + 1],
};

/** Which of several makes the best hint. */
const HELPS: Evidence<Profile> = {
  isKana: [3, isKana],
  hasToneMarks: [2, ({ filled }) => matching(filled, /[āáǎàēéěèīíǐìōóǒòūúǔù]/)],
  isGender: [2, isGender],
  isNamedSo: [1, ({ label }) => label?.role === 'gender' || label?.role === 'reading'],
  isFilled: [1, ({ fullness }) => fullness],
};

type Hints = Pick<ColumnRoles, 'frontHintColumn' | 'backHintColumn'>;

/** A column that is named as a hint, or else one that says how a side is spoken or declined. */
export function guessHints(columns: Profile[], sides: Sides, chosen: Partial<ColumnRoles>): Hints {
  const used = SIDES.flatMap((side) => sides[side] ?? []);
  const taken = [...used.map(({ index }) => index), ...Object.values(chosen)];
  const free = columns.filter(({ index }) => !taken.includes(index));
  // Someone who names the sides has looked at the columns, and gets no reading unasked.
  const isOpen = chosen.frontColumn === undefined && chosen.backColumn === undefined;
  const helpers = free.filter(
    (column) =>
      isOpen &&
      column.fullness > 0 &&
      (isGender(column) || (isSpoken(column) && isReading(column, columns))),
  );
  // A third language is on no card, and neither is its reading.
  const owners = [...used, ...free.filter(({ label }) => label?.role === 'side' && label.language)];
  const ownerOf = (hint: Profile): Profile | undefined =>
    rank(
      BELONGS,
      owners.filter((side) => side !== hint).map((side) => ({ hint, side })),
    )[0]?.guess.side;

  function hintOf(side: Profile | undefined, role: 'hint' | 'backHint'): number | null {
    const named = free.find(({ label }) => label?.role === role);
    const own = helpers.filter((hint) => side && ownerOf(hint) === side);
    return (named ?? rank(HELPS, own)[0]?.guess)?.index ?? null;
  }
  return {
    frontHintColumn: hintOf(sides.front, 'hint'),
    backHintColumn: hintOf(sides.back, 'backHint'),
  };
}
