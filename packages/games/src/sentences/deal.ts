import {
  BLANK_FACE,
  byCopy,
  byEar,
  faceKey,
  isEmptyFace,
  otherSide,
  type Side,
  type Words,
} from '@deckwright/deck';
import type { Chance } from '../dealing/chance';
import { SIDES_CHOSEN, type SideChoice } from '../dealing/option-types';
import { cannotDeal, optionFix } from '../dealing/refusals';
import type { Assessment, Dealer, DealRequest, Dealt, Suggestion } from '../dealing/request';
import type { DealtFace, Row } from '../deck/deck';
import { Selection } from '../deck/selection';
import { at, range } from '../lists';
import type { Content, Sentence } from './content';
import { cutIntoWords, isOneWord } from './cut-words';
import { isListOfMeanings } from './list-of-meanings';
import { say } from './messages';
import type { Options } from './options';

const MOST_WORDS = 40;
/** Far more than those words can have, so that a page of text is passed over uncut. */
const MOST_CHARACTERS = 1000;
/** Enough for a lesson, and few enough to cut out. */
const FIRST_COUNT = 12;
/** The app starts with all of a list that is no longer than this. */
const MOST_USED_WHOLE = 24;
/** Of so many shuffles, the one that leaves the fewest words beside their neighbours is printed. */
const SHUFFLES = 4;

const known = new WeakMap<DealtFace, Words[]>();

/** A face is weighed several times, and cutting Chinese or Thai is slow. */
function wordsOn(face: DealtFace): Words[] {
  const words = known.get(face) ?? cutIntoWords(face);
  known.set(face, words);
  return words;
}

/** `The` can stand for `the`, so the two count as one word. */
const soundOf = (word: Words): string => byEar({ ...BLANK_FACE, ...word })[0] ?? '';

const isTooLong = (face: DealtFace): boolean =>
  face.text.length > MOST_CHARACTERS || wordsOn(face).length > MOST_WORDS;

function isSentence(face: DealtFace): boolean {
  if (isListOfMeanings(face)) return false;
  const [first, ...others] = isOneWord(face) || isTooLong(face) ? [] : wordsOn(face);
  return !!first && others.some((word) => soundOf(word) !== soundOf(first));
}

const sidesToCut = (row: Row, choice: SideChoice): Side[] =>
  SIDES_CHOSEN[choice].filter((side) => isSentence(row[side]));

function select(rows: readonly Row[], choice: SideChoice): Selection {
  const isUsable = (row: Row): boolean => sidesToCut(row, choice).length > 0;
  return new Selection(rows)
    .keeping(
      (row) => isUsable(row) || !SIDES_CHOSEN[choice].some((side) => isTooLong(row[side])),
      (dropped) => say.leftOutLong({ ...dropped, most: MOST_WORDS }),
    )
    .keeping(
      (row) => isUsable(row) || !SIDES_CHOSEN[choice].some((side) => isListOfMeanings(row[side])),
      say.leftOutList,
    )
    .keeping(isUsable, say.leftOutShort)
    .withoutRepeats((row) =>
      sidesToCut(row, choice).map((side) => ({ pile: 'sentences', impression: byCopy(row[side]) })),
    );
}

function usualSide(rows: readonly Row[]): 'FRONT' | 'BACK' {
  const hasSentences = (side: Side): boolean => rows.some((row) => isSentence(row[side]));
  return !hasSentences('front') && hasSentences('back') ? 'BACK' : 'FRONT';
}

/** Never the sentence itself, even by way of a repeated word, nor the sentence backwards if another order exists. */
function shuffle(words: Words[], chance: Chance): number[] {
  const sounds = words.map(soundOf);
  const solved = [sounds, ...(sounds.length > 2 ? [sounds.toReversed()] : [])];
  const orders: number[][] = [];
  while (orders.length < SHUFFLES) {
    const order = chance.shuffled(range(words.length));
    const reads = (wanted: string[]): boolean =>
      order.every((word, n) => sounds[word] === wanted[n]);
    if (!solved.some(reads)) orders.push(order);
  }
  const leftTogether = (order: number[]): number =>
    order.filter((word, n) => Math.abs((order[n + 1] ?? Infinity) - word) === 1).length;
  return at(
    orders.sort((a, b) => leftTogether(a) - leftTogether(b)),
    0,
  );
}

function countToDeal(
  available: number,
  side: SideChoice,
  { rows, supply, options }: DealRequest<Options>,
): number {
  const asked = options.sentenceCount ?? available;
  if (available === 0) {
    const other = side === 'FRONT' ? 'BACK' : 'FRONT';
    const fix = optionFix(say.useSide({ side: other.toLowerCase() }), 'sentences', { side: other });
    const fixes = select(rows, other).rows.length > 0 ? [fix] : [];
    throw cannotDeal(say.noSentences({ supply, most: MOST_WORDS }), fixes);
  }
  if (asked <= available) return asked;
  throw cannotDeal(say.fewerThanAsked({ supply, asked, available }), [
    optionFix(say.useAll({ available }), 'sentences', { sentenceCount: available }),
  ]);
}

export function deal(
  request: DealRequest<Options>,
  { chance, idOf }: Dealer,
): Dealt<Options, Content> {
  const choice = request.options.side ?? usualSide(request.rows);
  const { rows, warnings } = select(request.rows, choice);
  const sentenceCount = countToDeal(rows.length, choice, request);
  const sentences = chance
    .sample(rows, sentenceCount)
    .sort((a, b) => a.number - b.number)
    .map((row): Sentence => {
      const sides = sidesToCut(row, choice);
      const side = at(sides, chance.below(sides.length));
      const [face, other] = [row[side], row[otherSide(side)]];
      return {
        face: idOf(face),
        meaning: isEmptyFace(other) ? null : idOf(other),
        picture: face.picture,
        words: wordsOn(face),
        shuffled: shuffle(wordsOn(face), chance),
      };
    });
  return { content: { sentences }, settled: { side: choice, sentenceCount }, warnings };
}

/** The first sentences of a deck: one more than are used whole, so that a long deck is not all cut up. */
function firstSentences(rows: readonly Row[]): DealtFace[] {
  const side = usualSide(rows) === 'BACK' ? 'back' : 'front';
  const found = new Map<string, DealtFace>();
  for (const { [side]: face } of rows) {
    if (found.size > MOST_USED_WHOLE) break;
    if (isSentence(face)) found.set(faceKey(face), face);
  }
  return [...found.values()];
}

export function assess(rows: readonly Row[]): Assessment {
  const faces = firstSentences(rows);
  if (faces.length === 0) return { ready: false, summary: say.needsSentences() };
  const count = faces.length > MOST_USED_WHOLE ? FIRST_COUNT : faces.length;
  const arePhrases = faces.every((face) => wordsOn(face).length === 2);
  return { ready: true, summary: (arePhrases ? say.makesPhrases : say.makes)({ count }) };
}

export function suggest(rows: readonly Row[]): Suggestion<Options> {
  const isLong = firstSentences(rows).length > MOST_USED_WHOLE;
  return isLong ? { options: { sentenceCount: FIRST_COUNT } } : {};
}
