import type { ColumnRoles } from '../reading';
import { wordiness, type Profile } from './columns';
import type { Role } from './known-names';
import { ramp } from '../measures';
import { echoes, isKana, soundsOut } from './relations';
import { rank, weigh, type Evidence, type Weighed } from './weigh';

/** Of a wide table, only the likeliest are tried in pairs. */
const COLUMNS_TRIED = 8;
/** A reading stands within so many columns of its word. */
const NEAR = 4;
/** Longer texts that hold a word are its examples. */
const LONGEST_WORD = 25;

interface Candidate extends Profile {
  isReading: boolean;
}

export interface Sides {
  front?: Profile;
  back?: Profile;
}

interface Pair {
  front?: Candidate;
  back?: Candidate;
  /** The other columns that could be a side. */
  others: Candidate[];
}

/** 1 where the column's name is surely one of these, and less where only a part of it is. */
function named(column: Profile | undefined, ...roles: Role[]): number {
  const label = column?.label;
  if (!label || !roles.includes(label.role)) return 0;
  return label.isSure ? 1 : 0.7;
}

function means(column: Profile | undefined, meaning: string): boolean {
  return column?.label?.isSure === true && column.label.meaning.split(' ').includes(meaning);
}

/** Whether it is the word again. Named columns seldom are, though a symbol starts as its element does. */
function repeats(column: Profile, word: Profile): number {
  if (column.label?.meaning === 'kanji' && isKana(word) && word.index < column.index) return 1;
  const isNamed = [column, word].every((one) => named(one, 'front', 'back', 'side') === 1);
  const isAWord = column.script !== 'Hani' && column.meanLength < LONGEST_WORD;
  return echoes(column, word) * (isNamed && isAWord ? 0.25 : 1);
}

function isAskedOrAnswered(column: Profile): boolean {
  return named(column, 'back') === 1 || (named(column, 'front') === 1 && column.repetition < 1);
}

const OF_NO_WORDS: Evidence<Profile> = {
  holdsAFewValues: [-5, ({ repetition }) => repetition],
  holdsNumbers: [-3.5, ({ numbers }) => numbers],
  countsTheRows: [-3, ({ counting }) => counting],
  holdsCodes: [-5, ({ codes }) => codes],
  holdsGrammar: [-4, ({ genders, wordClasses }) => Math.max(genders, wordClasses)],
  holdsPicturesAlone: [-3, ({ picturesAlone }) => picturesAlone],
};

/** Whether a column is a side of the card at all. */
const OF_A_SIDE: Evidence<Candidate> = {
  namedAsALanguageOrSubject: [2.5, (column) => named(column, 'side')],
  namedAsAHint: [-6, (column) => named(column, 'hint', 'backHint')],
  namedAsAnAside: [-3, (column) => named(column, 'aside', 'gender', 'section')],
  namedAsAnExample: [-1, (column) => means(column, 'example')],
  namedAsBookkeeping: [-4, (column) => named(column, 'bookkeeping')],
  isAReading: [-3.5, ({ isReading }) => isReading],
  // An answer may well be a number, or `true`.
  holdsNoWords: [1, (column) => weigh(OF_NO_WORDS, column) * (isAskedOrAnswered(column) ? 0.3 : 1)],
  isEmpty: [-6, ({ fullness }) => fullness === 0],
  isMostlyEmpty: [-7, ({ fullness }) => ramp(1 - fullness, 0.3, 1)],
};

function ofBoth(measure: (front: Candidate, back: Candidate) => number | boolean) {
  return ({ front, back }: Pair): number | boolean => (front && back ? measure(front, back) : 0);
}

/** How far words that could be a side stand between these two columns, and say anything new. */
function passesOver({ front, back, others }: Pair, after: number, before: number): number {
  const words = others
    .filter(({ index, isReading }) => index > after && index < before && !isReading)
    .filter((column) => !named(column, 'aside', 'section', 'bookkeeping'))
    .map((column) => {
      const isCopy = back && column.texts.every((text, row) => text === back.texts[row]);
      return isCopy
        ? 0
        : wordiness(column) *
            (1 - (front && column.index > front.index ? repeats(column, front) : 0));
    });
  return Math.max(0, ...words);
}

const OF_A_PAIR: Evidence<Pair> = {
  frontIsASide: [1, ({ front }) => (front ? weigh(OF_A_SIDE, front) : 0)],
  backIsASide: [1, ({ back }) => (back ? weigh(OF_A_SIDE, back) : 0)],
  frontIsNamedSo: [3.5, ({ front }) => named(front, 'front')],
  backIsNamedSo: [2.7, ({ back }) => named(back, 'back')],
  frontIsNamedAsBack: [-4, ({ front }) => named(front, 'back')],
  backIsNamedAsFront: [-2, ({ back }) => named(back, 'front')],
  answersAQuestion: [2.5, ({ front, back }) => means(front, 'question') && means(back, 'answer')],
  onlyExplainsAnAnswer: [
    -3,
    ({ back, others }) =>
      means(back, 'description') &&
      others.some((one) => means(one, 'answer') && one.fullness > 0.8),
  ],
  datesAnEvent: [3.5, ({ front, back }) => means(front, 'event') && means(back, 'date')],
  frontHasGaps: [-2, ({ front }) => 1 - (front?.fullness ?? 1)],
  frontAsks: [3, ({ front }) => front?.questions ?? 0],
  onlyBackAsks: [-3, ofBoth((front, back) => ramp(back.questions - front.questions, 0.3, 0.8))],
  onlyFrontIsAGender: [
    -4,
    ofBoth((front, back) => Math.max(0, front.genders - back.genders) * front.repetition),
  ],
  backEchoesFront: [-4, ofBoth((a, b) => Math.max(repeats(a, b), repeats(b, a)))],
  frontOnlySoundsOutBack: [-3, ofBoth((front, back) => isKana(front) && soundsOut(front, back))],
  scriptsDiffer: [0.9, ofBoth((a, b) => Boolean(a.script && b.script) && a.script !== b.script)],
  backComesFirst: [-2, ofBoth((front, back) => back.index < front.index)],
  wordsBeforeFront: [-3, (pair) => passesOver(pair, -1, pair.front?.index ?? 0)],
  // A definition may use its word, as an example does.
  frontUsesAWordBeforeIt: [
    -3,
    ({ front, others }) =>
      !!front &&
      !front.label &&
      others.some(
        (word) =>
          word.index < front.index &&
          wordiness(word) > 0.8 &&
          3 * word.meanLength < front.meanLength &&
          echoes(front, word) > 0.5,
      ),
  ],
  wordsBeforeBack: [
    -1.9,
    (pair) => passesOver(pair, pair.front?.index ?? -1, pair.back?.index ?? 0),
  ],
};

export function isReading(column: Profile, columns: Profile[]): boolean {
  if (column.label?.role === 'reading') return true;
  if (named(column, 'aside', 'bookkeeping') === 1 && column.phonetics > 0.5) return false;
  if (column.phonetics > 0.5) return true;
  // `Word` over kana is the word, whatever stands beside it.
  if (named(column, 'front', 'back', 'section') === 1) return false;
  return columns.some(
    (other) => Math.abs(other.index - column.index) <= NEAR && soundsOut(column, other),
  );
}

export function isASide(column: Profile, columns: Profile[]): boolean {
  return weigh(OF_A_SIDE, { ...column, isReading: isReading(column, columns) }) > -2;
}

/** Each way to take a front and a back from the columns, within what is chosen. */
export function rankSides(columns: Profile[], chosen: Partial<ColumnRoles>): Weighed<Sides>[] {
  const all = columns.map((column) => ({ ...column, isReading: isReading(column, columns) }));
  const taken = Object.values(chosen);
  const free = rank(
    OF_A_SIDE,
    all.filter(({ index }) => !taken.includes(index)),
  )
    .slice(0, COLUMNS_TRIED)
    .map(({ guess }) => guess)
    .sort((a, b) => a.index - b.index);
  const optionsFor = (column: number | null | undefined, not?: Candidate): Pair['front'][] => {
    if (column !== undefined) return [all.find(({ index }) => index === column)];
    const options = free.filter((option) => option !== not);
    return options.length > 0 ? options : [undefined];
  };
  const isOpen = chosen.frontColumn === undefined && chosen.backColumn === undefined;
  const pairs = optionsFor(chosen.frontColumn).flatMap((front) =>
    optionsFor(chosen.backColumn, front)
      .filter((back) => !isOpen || keepsOrder(front, back))
      .map((back) => ({
        front,
        back,
        others: free.filter((one) => one !== front && one !== back),
      })),
  );
  return rank(OF_A_PAIR, pairs);
}

/** The front stands before the back, unless a name, a question or an article says otherwise. */
function keepsOrder(front?: Profile, back?: Profile): boolean {
  if (!front || !back || front.index < back.index) return true;
  return (
    (front.questions > 0.8 && back.questions < 0.1 && !named(back, 'front')) ||
    (back.genders > 0.5 && back.repetition > 0.5) ||
    (named(front, 'front') > 0 && !named(back, 'front')) ||
    (named(back, 'back') > 0 && !named(front, 'back'))
  );
}
