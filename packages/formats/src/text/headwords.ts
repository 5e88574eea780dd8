// A list whose headings are its cards: `### pear: poire`, with examples below each.
import { headingLevel, namesASection } from '../guessing/headings';
import { commonest, share, tally } from '../measures';
import { isWide, textOf, type Row } from '../table';
import { withoutHeadingSigns } from '../lines';

/** The level of the headings that are cards, if they hold both sides and the lines below them do not. */
export function findHeadwordLevel(sample: Row[], divide: (row: Row) => Row): number | undefined {
  const level = commonest(sample.flatMap((row) => headingLevel(row) ?? []));
  const headings = sample.filter((row) => level !== undefined && headingLevel(row) === level);
  const isPair = (row: Row): boolean => isWide(row) && !namesASection(textOf(row.cells[0]));
  if (headings.length < 3 || share(headings.map(asItem).map(divide), isPair) < 0.8)
    return undefined;
  const fronts = sample
    .filter((row) => headingLevel(row) === undefined)
    .map(divide)
    .filter(isWide)
    .map(({ cells }) => textOf(cells[0]));
  const ownCards = [...tally(fronts)].filter(([, count]) => count === 1);
  return ownCards.length < headings.length / 2 ? level : undefined;
}

function asItem(heading: Row): Row {
  return { ...withoutHeadingSigns(heading), kind: 'ITEM', depth: 0 };
}

export function withHeadword(row: Row, level: number): Row {
  const own = headingLevel(row) ?? Infinity;
  if (own < level) return row;
  return own === level ? asItem(row) : { ...row, kind: 'DETAIL' };
}
