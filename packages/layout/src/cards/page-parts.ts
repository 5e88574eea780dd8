import type { Mm, Size } from '../lengths';
import { PAGE_PARTS, PAPERS, SHORTEST_SIDE, type PagePart, type PrintOptions } from '../options';

/** Clear of what a printer cannot reach. */
const SIDE_MARGIN: Mm = 5;
/** Deep enough for the sheet's label. */
const FOOT_MARGIN: Mm = 12;

export function isPagePart(size: string | undefined): size is PagePart {
  return size !== undefined && size in PAGE_PARTS;
}

/** The largest card, in whole millimetres, of which this paper and packing hold that many. */
export function sizeOfPagePart(part: PagePart, options: PrintOptions): Size {
  const { paper, packing, gutter, margin, bleed } = options;
  const gap = packing === 'GRID' ? gutter : 0;
  const edge = packing === 'GRID' ? Math.max(SIDE_MARGIN, gutter / 2) : margin;
  const share = (length: Mm, count: number): Mm =>
    Math.max(SHORTEST_SIDE, Math.floor((length + gap) / count - gap - 2 * bleed));
  const { across, down } = PAGE_PARTS[part];
  return {
    width: share(PAPERS[paper].width - 2 * edge, across),
    height: share(PAPERS[paper].height - 2 * Math.max(edge, FOOT_MARGIN), down),
  };
}
