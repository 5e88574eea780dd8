import { Refusal } from '@deckwright/deck';
import { isPagePart } from '../cards/page-parts';
import { boxOf, inset, type Size } from '../lengths';
import { say } from '../messages';
import { PAPERS, type PrintOptions } from '../options';
import { packDense } from './pack-dense';
import { packGrid } from './pack-grid';
import { boundsOf, type Slot } from './slot';

/** The slots of a full sheet, centred on the paper, in reading order. */
export function packSheet(card: Size, folded: boolean, options: PrintOptions): Slot[] {
  const paper = PAPERS[options.paper];
  const piece = {
    width: card.width * (folded ? 2 : 1) + 2 * options.bleed,
    height: card.height + 2 * options.bleed,
  };
  const slots = pack(paper, piece, folded, options);
  if (slots.length === 0) throw tooLarge(card, folded, options);
  const block = boundsOf(slots);
  const left = (paper.width - block.width) / 2 - block.x;
  const top = (paper.height - block.height) / 2 - block.y;
  return slots.map((slot) => ({ ...slot, x: left + slot.x, y: top + slot.y }));
}

function pack(paper: Size, piece: Size, folded: boolean, options: PrintOptions): Slot[] {
  if (options.packing === 'DENSE') return packDense(inset(boxOf(paper), options.margin), piece);
  const upright = packGrid(paper, piece, options.gutter);
  const turned = packGrid(paper, piece, options.gutter, true);
  // Unfolded, a wide card is wider than any paper, so it has to lie along the sheet.
  const mayTurn = isPagePart(options.cardSize) || (folded && upright.length === 0);
  return mayTurn && turned.length > upright.length ? turned : upright;
}

function tooLarge(card: Size, folded: boolean, options: PrintOptions): Refusal {
  const { paper, packing, gutter, margin, bleed } = options;
  return new Refusal(
    'BAD_USER_INPUT',
    say.cardTooLarge({
      width: card.width,
      height: card.height,
      packing,
      space: packing === 'GRID' ? gutter : margin,
      bleed,
      folded: folded ? 'yes' : 'no',
      paper: paper === 'LETTER' ? 'Letter' : paper,
      paperWidth: PAPERS[paper].width,
      paperHeight: PAPERS[paper].height,
    }),
  );
}
