import {
  byEar,
  isEmptyFace,
  otherSide,
  SIDES,
  type Fix,
  type Side,
  type Warning,
} from '@deckwright/deck';
import type { Chance } from '../dealing/chance';
import { drawSide, type SideChoice } from '../dealing/option-types';
import { cannotDeal, optionFix } from '../dealing/refusals';
import type { Dealer, Suggestion } from '../dealing/request';
import type { DealtFace, Row } from '../deck/deck';
import { betterSide, leftOut, reasonsIn, SIDE_NAMES } from '../worksheet/choosing';
import type { Lettering } from './cells';
import { clueTo } from './clue';
import type { PlacedWord, Spelling } from './content';
import { say } from './messages';
import { FEWEST_WORDS, MOST_WORDS, type PuzzleOptions } from './options';
import { MOST_CELLS, spell, type Misfit } from './spell';

/** What a puzzle asks of its words. */
export interface Demands extends Lettering {
  hasClues: boolean;
  /** Whether they lie among other letters, where a reversed word or a short number would turn up twice. */
  areHidden: boolean;
  /** No more of these words than this could share one grid. It is quick, and chooses the side. */
  mostOf(words: readonly Candidate[]): number;
  /** How many of them one grid takes with any seed, up to `MOST_WORDS`. */
  placesFor(words: readonly Candidate[]): number;
}

export interface Candidate {
  row: Row;
  face: DealtFace;
  clue: DealtFace | null;
  spelling: Spelling;
}

/** The cards that can go in a grid, in deck order. */
export interface WordSupply {
  side: SideChoice;
  words: Candidate[];
  /** Names the others. */
  warnings(): Warning[];
}

const PAGEFUL = 20;
/** A list that is longer by no more than this is not worth cutting down. */
const FEW_MORE = 4;
/** The rows that are looked at first. */
const GLANCE = 300;

type Obstacle = Misfit | 'noClue' | 'givenAway' | 'repeated' | 'mirrored' | 'sameClue';

/** With no language set, a dotless ı shows that i and I are different letters. */
function unstatedLanguage(rows: readonly Row[], side: Side): string | null {
  return rows.some((row) => /[ıİ]/.test(row[side].text)) ? 'tr' : null;
}

function supplyOf(
  rows: readonly Row[],
  side: SideChoice,
  sidesToTry: () => Side[],
  demands: Demands,
): WordSupply {
  const [front, back] = SIDES.map((one) => unstatedLanguage(rows, one));
  const taken = new Set<string>();
  const take = (row: Row, inGrid: Side): Candidate | Obstacle => {
    const [face, other] = [row[inGrid], row[otherSide(inGrid)]];
    const spelling = spell(face, face.language ?? { front, back }[inGrid] ?? null, other, demands);
    if (typeof spelling === 'string') return spelling;
    const word = spelling.cells.join(' ');
    if (demands.areHidden && /^[\p{Nd} ]{1,5}$/u.test(word)) return 'short';
    if (taken.has(word)) return 'repeated';
    if (demands.areHidden && taken.has(spelling.cells.toReversed().join(' '))) return 'mirrored';
    let clue = null;
    if (demands.hasClues) {
      if (isEmptyFace(other)) return 'noClue';
      clue = clueTo(spelling.text, row, otherSide(inGrid));
      if (!clue) return 'givenAway';
      const question = [...byEar(clue), spelling.article, spelling.lengths].join('\n');
      if (taken.has(question)) return 'sameClue';
      taken.add(question);
    }
    taken.add(word);
    return { row, face, clue, spelling };
  };

  const words: Candidate[] = [];
  const unusable = new Map<Obstacle, Row[]>();
  for (const row of rows) {
    const outcome = sidesToTry().reduce<Candidate | Obstacle>(
      (earlier, inGrid) => (typeof earlier === 'string' ? take(row, inGrid) : earlier),
      'noWord',
    );
    if (typeof outcome !== 'string') words.push(outcome);
    else if (!unusable.get(outcome)?.push(row)) unusable.set(outcome, [row]);
  }
  const warnings = (): Warning[] =>
    [...unusable].flatMap(([obstacle, named]) =>
      leftOut(named, (values) => say[obstacle]({ ...values, most: MOST_CELLS })),
    );
  return { side, words, warnings };
}

const supplyOn = (rows: readonly Row[], side: Side, demands: Demands): WordSupply =>
  supplyOf(rows, SIDE_NAMES[side], () => [side], demands);

/** From the side that suits a grid. */
export function usualSupply(rows: readonly Row[], demands: Demands): WordSupply {
  const front = supplyOn(rows, 'front', demands);
  if (demands.mostOf(front.words) >= Math.max(FEWEST_WORDS, rows.length / 2)) return front;
  // Half of a Chinese list is single characters, and the rest still fill a page.
  if (demands.placesFor(front.words) >= PAGEFUL) return front;
  const supplies = { front, back: supplyOn(rows, 'back', demands) };
  const yieldOf = (side: Side): number => {
    const count = demands.mostOf(supplies[side].words);
    return count < FEWEST_WORDS ? 0 : count;
  };
  return supplies[betterSide(yieldOf)];
}

/** How many words one puzzle can have. The start of a long deck nearly always settles that. */
export function capacityOf(rows: readonly Row[], demands: Demands): number {
  const within = (some: readonly Row[]): number =>
    demands.placesFor(usualSupply(some, demands).words);
  const early = within(rows.slice(0, GLANCE));
  return early === MOST_WORDS || rows.length <= GLANCE ? early : within(rows);
}

/** Throws a Refusal where the side has too few words. */
export function requireSupply(
  rows: readonly Row[],
  { game, side }: { game: string; side: SideChoice | undefined },
  demands: Demands,
  chance: Chance,
): WordSupply {
  const sidesToTry = (chosen: SideChoice): Side[] => {
    const first = drawSide(chosen, chance);
    return chosen === 'MIXED' ? [first, otherSide(first)] : [first];
  };
  const supply = side
    ? supplyOf(rows, side, () => sidesToTry(side), demands)
    : usualSupply(rows, demands);
  const count = supply.words.length;
  if (count >= FEWEST_WORDS) return supply;
  throw cannotDeal(
    say.tooFewWords({ least: FEWEST_WORDS, count, reasons: reasonsIn(supply.warnings()) }),
    otherSideFixes(rows, { game, side: supply.side }, demands, FEWEST_WORDS),
  );
}

/** Offers the other side, if it gives a puzzle of at least so many words. */
export function otherSideFixes(
  rows: readonly Row[],
  { game, side }: { game: string; side: SideChoice },
  demands: Demands,
  least: number,
): Fix[] {
  const other = supplyOn(rows, side === 'BACK' ? 'front' : 'back', demands);
  if (demands.placesFor(other.words) < least) return [];
  return [optionFix(say.useOtherSide(), game, { side: other.side })];
}

/** How many words to use: those asked for, or as many as a puzzle holds. */
export function wordsToUse(available: number, asked: number | undefined, game: string): number {
  if (asked === undefined || asked <= available) return asked ?? Math.min(available, MOST_WORDS);
  throw cannotDeal(say.fewerThanAsked({ asked, available }), [
    optionFix(say.useAll({ available }), game, { wordCount: available }),
  ]);
}

/** As many as make one good page, where the deck has many more. */
export function firstWordCount(available: number): number {
  return available > PAGEFUL + FEW_MORE ? PAGEFUL : available;
}

export function suggestWordCount(
  rows: readonly Row[],
  demands: Demands,
): Suggestion<PuzzleOptions> {
  const available = capacityOf(rows, demands);
  const wordCount = firstWordCount(available);
  return { options: wordCount < available ? { wordCount } : {} };
}

/** Names the words that are over, where nobody asked for fewer. */
export function surplusWarnings(surplus: readonly Candidate[]): readonly Warning[] {
  return leftOut(
    surplus.map(({ row }) => row),
    (values) => say.noRoom({ ...values, most: MOST_WORDS }),
  );
}

export function placedWord(
  { face, clue, spelling }: Candidate,
  { from, to }: Pick<PlacedWord, 'from' | 'to'>,
  idOf: Dealer['idOf'],
): PlacedWord {
  return { ...spelling, face: idOf(face), clue: clue && idOf(clue), from, to };
}
