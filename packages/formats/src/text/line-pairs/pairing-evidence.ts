import { profileColumns } from '../../guessing/columns';
import { headingLevel, namesASection } from '../../guessing/headings';
import { sidesDiffer } from '../../guessing/relations';
import { rank, type Evidence, type Weighed } from '../../guessing/weigh';
import { countWords, matching, ramp, share } from '../../measures';
import { isAfterGap, isBelow, textOf, type Row } from '../../table';
import { learnSides, traitsOf, type Card } from './likeness';
import type { Pairing } from './pair-lines';
import { countQuestions, markOf } from '../../quiz/option-lines';
import { BOTH_SIDES } from '../../lines';

export interface Tried {
  pairing: Pairing;
  /** The lines of each card. */
  groups: Row[][];
  cards: Row[];
  fronts: string[];
  backs: string[];
  /** The part of the lines that are on no card, and are no heading. */
  loose: number;
  /** A little for a lone line that touches the first card or the last, and much if both do. */
  ends: number;
  /** The part of the cards that have a wider gap inside than before them. */
  straddled: number;
  /** The part of the cards whose back is named or ticked. */
  named: number;
}

const splitLines = (text: string): string[] => text.split('\n');

/** As a division's evidence is, so that one column scores 0. */
const OF_A_PAIRING: Evidence<Tried> = {
  anyLinesCanBePaired: [-1.2, () => true],
  leavesLinesOver: [-9, ({ loose }) => loose],
  // One line out of step would give every card the back of another.
  isOutOfStep: [-1.6, ({ ends }) => ends],
  frontsHangFromTheirBacks: [
    -6,
    ({ groups }) =>
      share(
        groups,
        ([front, back]) => !!front && !!back && isBelow(front, back) && front.depth !== back.depth,
      ),
  ],
  frontsAreMarkedAsBacks: [
    -5,
    ({ groups }) => share(groups, ([front]) => /[=→⇒:]|->/.test(front?.marker ?? '')),
  ],
  aFewCardsAreTorn: [-1.5, ({ groups }) => share(groups, isTorn) < 0.3 && groups.some(isTorn)],
  frontsAreBulletsLikeTheirBacks: [
    -4,
    ({ pairing, groups }) =>
      pairing.isMarked &&
      share(
        groups,
        ([front, back]) =>
          !!front?.marker && front.marker === back?.marker && front.depth === back.depth,
      ),
  ],
  straddlesGaps: [-9, ({ straddled }) => straddled],
  backsAsk: [-3, ({ backs }) => ramp(matching(backs, /[?？]$/), 0.6, 0.9)],
  frontsAreSections: [-2, ({ fronts }) => ramp(share(fronts, isSection), 0, 0.05)],
  isMarkedSo: [2, ({ pairing, cards }) => pairing.isMarked && cards.length > 1],
  hasReadingsBetween: [3.5, ({ pairing }) => pairing.hasReadings],
  isUnmarkedAndUneven: [-2, ({ pairing, backs }) => !pairing.isMarked && matching(backs, /\n/)],
  namesItsBacks: [6, ({ named }) => named],
  hasBacksOfOneLine: [
    1.5,
    ({ pairing, backs }) => pairing.isMarked && backs.length > 1 && 1 - matching(backs, /\n/),
  ],
  sidesDiffer: [4.2, howFarApart],
  makesManyCards: [1, ({ groups }) => ramp(groups.length / groups.flat().length, 0, 0.5) - 1],
  frontsAreAnIndex: [-6, ({ fronts }) => ramp(matching(fronts, /^\p{Lu}$/u), 0.4, 0.8)],
  frontsHoldBothSides: [-5, ({ fronts, named }) => (1 - named) * matching(fronts, BOTH_SIDES)],
  backsAreListsOfPairs: [
    -6,
    ({ backs, named, fronts }) =>
      (1 - named) *
      (1 - matching(fronts, /[?？]$/)) *
      ramp(matching(backs.flatMap(splitLines), BOTH_SIDES), 0.25, 0.7),
  ],
  backsAreListsOfWords: [
    -5,
    ({ backs, fronts }) =>
      (1 - matching(fronts, /[?？]$/)) *
      share(backs.map(splitLines), (lines) => lines.length > 3 && share(lines, isShort) > 0.7),
  ],
  holdsFurtherCards: [
    -9,
    ({ groups, pairing }) => share(groups, (group) => holdsFurtherCards(group, pairing)),
  ],
  frontsAreOptions: [
    -8,
    ({ groups }) =>
      share(groups, ([front, next]) => /^(?:ab|bc|cd)$/.test([front, next].map(markOf).join(''))),
  ],
  backsStartWithHeadings: [
    -5,
    ({ groups, fronts }) =>
      (1 - matching(fronts, /[?？]$/)) *
      share(groups, ([, back]) => !!back && headingLevel(back) !== undefined),
  ],
  backsHoldQuestions: [-4, ({ backs, named }) => (1 - named) * matching(backs, /[?？]\n/)],
  frontsRepeat: [-5, ({ fronts }) => ramp(1 - new Set(fronts).size / fronts.length, 0.2, 0.6)],
  frontsAreProse: [
    -3,
    ({ fronts, named }) =>
      (1 - named) * share(fronts, (text) => text.length > 80 && /[^?？:]$/.test(text)),
  ],
  isOneBlock: [-12, ({ groups }) => ramp(groups.flat().length / groups.length, 18, 50)],
};

/** Any number of lines is longer than one, so only a back's first line is compared with its front. */
function startsOf(fronts: string[], backs: string[]): Row[] {
  return fronts.map((front, number) => ({
    number,
    cells: [front, backs[number] ?? ''].map((text) => splitLines(text)[0]?.trim() ?? ''),
  }));
}

/** Lines in turn have nothing else to go by, so their spelling is studied more closely. */
function howFarApart({ pairing, fronts, backs }: Tried): number {
  const starts = startsOf(fronts, backs);
  const plainly = sidesDiffer(profileColumns(starts));
  if (!pairing.forAll) return plainly;
  const cards = starts.map(({ cells }): Card => [
    traitsOf(textOf(cells[0])),
    traitsOf(textOf(cells[1])),
  ]);
  return Math.max(plainly, ramp(learnSides(cards).certainty, 1.3, 2.3));
}

/** Whether it has the options of two questions, or several lines that are named as one. */
function holdsFurtherCards(group: Row[], { fieldOf }: Pairing): boolean {
  const marks = group.map(markOf);
  return (
    countQuestions(marks) > 1 ||
    group.filter((row, at) => fieldOf(row)?.role === 'front' && !marks[at]).length > 2
  );
}

function isSection(front: string): boolean {
  return namesASection(front) || /^[\p{Lu} ]{12,}$/u.test(front);
}

function isShort(line: string): boolean {
  return countWords(line) < 4;
}

function isTorn([front, back, ...others]: Row[]): boolean {
  return (
    others.length === 0 &&
    isAfterGap(back, front) &&
    !/\d/.test(front?.marker ?? '') &&
    front?.kind !== 'HEADING'
  );
}

export function rankPairings(tried: Tried[]): Weighed<Tried>[] {
  return rank(OF_A_PAIRING, tried);
}
