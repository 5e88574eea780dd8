import { byEar, bySight, isEmptyFace, otherSide, SIDES, type Side } from '@deckwright/deck';
import type { Chance } from '../dealing/chance';
import { drawSide, SIDES_CHOSEN } from '../dealing/option-types';
import { cannotDeal } from '../dealing/refusals';
import type { Assessment, Dealer, DealRequest, Dealt, Suggestion } from '../dealing/request';
import type { Claims, ClashPolicy, ClashRule } from '../deck/clashes';
import type { DealtFace, Row, Supply } from '../deck/deck';
import { equalNumberWarnings } from '../deck/equal-numbers';
import { hasSide, Selection } from '../deck/selection';
import { at, range } from '../lists';
import type { WordBingo } from './content';
import { expectedCalls, lengthWarnings, MOST_CALLS, shortGame } from './game-length';
import { say } from './messages';
import { USUAL_CLASS, type Options } from './options';
import { bestGridSize, GRID_SIZES, gridFix, hasManyTies, tieWarnings } from './ties';

/** From a longer list, words that are on no card are not called: the game would drag. */
const LONGEST_FULL_CALL = 100;

function callFor(row: Row, shown: Side): DealtFace {
  const other = row[otherSide(shown)];
  return isEmptyFace(other) ? row[shown] : other;
}

/** Pupils hear one side, and look for the other. */
const calledAndShown =
  (shown: Side): Claims =>
  (row) =>
    isEmptyFace(row[shown])
      ? []
      : [
          { pile: 'shown', impression: bySight(row[shown]) },
          { pile: 'called', impression: byEar(callFor(row, shown)) },
        ];

export const clashRules: ClashRule[] = SIDES.map((shown) => ({
  claims: calledAndShown(shown),
  fault: say.soundAlike,
}));

function select(rows: readonly Row[], shown: Side, clashes: ClashPolicy): Selection {
  const filled = new Selection(rows).having(shown);
  const claims = calledAndShown(shown);
  // A plain list has no pairs to get wrong, so a repeat in it is simply dropped.
  return hasSide(filled.rows, otherSide(shown))
    ? filled.withoutClashes(claims, clashes)
    : filled.withoutRepeats(claims);
}

/** Either side of a word may be shown or called, so each must be unlike every side of the others. */
function selectMixed(rows: readonly Row[], clashes: ClashPolicy): Selection {
  return new Selection(rows)
    .having(...SIDES)
    .withoutClashes(calledAndShown('front'), clashes)
    .withoutClashes(calledAndShown('back'), clashes)
    .withoutRepeats((row) =>
      SIDES.map((side) => ({ pile: 'words', impression: byEar(row[side]) })),
    );
}

function requireEnough(words: number, supply: Supply, gridSize: number): void {
  const cells = gridSize * gridSize;
  if (words >= cells) return;
  const smaller = GRID_SIZES.findLast((size) => size * size <= words);
  const lack = { supply, size: gridSize, cells, words, more: cells - words };
  if (!smaller) throw cannotDeal(say.tooFewWords(lack));
  throw cannotDeal(say.tooFewWordsForGrid({ ...lack, smaller }), [gridFix(smaller)]);
}

function requireEnoughAsked(asked: number, size: number): void {
  const cells = size * size;
  if (asked >= cells) return;
  throw cannotDeal(say.fewerWordsThanCells({ size, cells, asked }), [
    gridFix(Math.floor(Math.sqrt(asked))),
  ]);
}

/** Cards hold different words until every choice is used up; only then does order alone differ. */
function differentCards(words: number, cells: number, count: number, chance: Chance): number[][] {
  const choices = range(cells).reduce((ways, n) => (ways * (words - n)) / (n + 1), 1);
  const [chosen, arranged] = [new Set<string>(), new Set<string>()];
  const places = range(words);
  const cards: number[][] = [];
  while (cards.length < count) {
    if (chosen.size >= Math.round(choices)) chosen.clear();
    const card = chance.sample(places, cells);
    const [choice, arrangement] = [card.toSorted().join(), card.join()];
    if (chosen.has(choice) || arranged.has(arrangement)) continue;
    chosen.add(choice);
    arranged.add(arrangement);
    cards.push(card);
  }
  return cards;
}

export function dealWords(
  request: DealRequest<Options>,
  { chance, idOf }: Dealer,
): Dealt<Options, WordBingo> {
  const { options, supply, clashes } = request;
  const { cardCount, side, wordCount = Infinity } = options;
  const { rows: usable, warnings } =
    side === 'MIXED'
      ? selectMixed(request.rows, clashes)
      : select(request.rows, at(SIDES_CHOSEN[side], 0), clashes);
  const rows = wordCount < usable.length ? chance.sample(usable, wordCount) : usable;
  const gridSize = options.gridSize ?? bestGridSize(rows.length, cardCount);
  requireEnough(usable.length, supply, gridSize);
  requireEnoughAsked(wordCount, gridSize);
  const words = rows.map((row) => {
    const shown = drawSide(side, chance);
    return { said: callFor(row, shown), covered: row[shown] };
  });
  const cards = differentCards(words.length, gridSize * gridSize, cardCount, chance);
  const called =
    words.length > LONGEST_FULL_CALL
      ? [...new Set(cards.flat())].map((word) => at(words, word))
      : words;
  const piles = [called.map(({ covered }) => covered), called.map(({ said }) => said)];
  return {
    content: {
      kind: 'WORDS',
      cards: cards.map((card) => card.map((word) => idOf(at(words, word).covered))),
      calls: chance
        .shuffled(called)
        .map(({ said, covered }) => ({ said: idOf(said), covered: idOf(covered) })),
    },
    settled: { gridSize },
    warnings: [
      ...warnings,
      ...equalNumberWarnings(piles),
      ...tieWarnings(rows.length, supply, gridSize, cardCount),
      ...lengthWarnings(called.length, gridSize, cardCount),
    ],
  };
}

/** So many of the words as make a game that does not drag. */
function firstWordCount(words: number, pupils: number): number {
  const isLong = Math.round(expectedCalls(words, bestGridSize(words, pupils), pupils)) > MOST_CALLS;
  return isLong ? shortGame(pupils).wordCount : words;
}

export function suggest(rows: readonly Row[], pupils = USUAL_CLASS): Suggestion<Options> {
  const words = select(rows, 'front', 'LEAVE_OUT').rows.length;
  const wordCount = firstWordCount(words, pupils);
  return { options: { slips: false, ...(wordCount < words && { wordCount }) } };
}

export function assess(rows: readonly Row[], pupils = USUAL_CLASS): Assessment {
  const words = firstWordCount(select(rows, 'front', 'REFUSE').rows.length, pupils);
  const size = bestGridSize(words, pupils);
  const cards = { cards: pupils, size };
  if (words < size * size) {
    return { ready: false, summary: say.needsWords({ ...cards, more: size * size - words }) };
  }
  let more = 0;
  while (hasManyTies(words + more, size, pupils)) more++;
  return {
    ready: true,
    summary: more > 0 ? say.makesWithTies({ ...cards, more }) : say.makes(cards),
  };
}
