import type { Frame } from './frame';
import type { Mm } from './lengths';

/** The cells that a drawing covers, on a grid from its frame's top left corner. Holes count as covered. */
export interface Silhouette {
  /** The side of a cell. */
  cell: Mm;
  columns: number;
  rows: number;
  /** Row by row: 1 where any part of the cell is covered. At least one is. */
  cells: Uint8Array;
  /** The rest is painted white, not left clear, and would hide whatever lay beneath. */
  hasWhiteGround: boolean;
}

export type SilhouetteOf = (frame: Frame) => Promise<Silhouette>;
