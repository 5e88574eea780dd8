import { toSearchText } from '@deckwright/deck';
import { at, chunked } from '../lists';
import type { Grid } from '../puzzle/content';
import type { Square } from '../puzzle/squares';
import type { LetterTree } from './letter-tree';

export type Step = readonly [down: number, across: number];

/** What a cell shows, and how it reads without case or accents. */
export interface Letter {
  shown: string;
  plain: string[];
}

export const letterOf = (shown: string): Letter => ({ shown, plain: [...toSearchText(shown)] });

/** A grid in the making, in which no forbidden word ever lies except within one hidden word. */
export class Field {
  /** Row by row, with an empty rim so that reading stops at the edge. */
  private readonly letters: (Letter | undefined)[];
  private readonly stride: number;
  /** For each of the four axes, the hidden word that runs along it through each cell. */
  private readonly owners: Map<number, (readonly Letter[] | undefined)[]>;

  constructor(
    readonly height: number,
    readonly width: number,
    private readonly forbidden: readonly LetterTree[],
  ) {
    const stride = (this.stride = width + 2);
    const cells = (): undefined[] => Array.from({ length: (height + 2) * stride });
    this.letters = cells();
    this.owners = new Map([1, stride - 1, stride, stride + 1].map((axis) => [axis, cells()]));
  }

  get grid(): Grid {
    const shown = this.letters.map((letter) => letter?.shown ?? null);
    return chunked(shown, this.stride)
      .slice(1, -1)
      .map((row) => row.slice(1, -1));
  }

  /** How many words it would cross there, or −1 where it has no room. */
  crossingsOf(word: readonly Letter[], from: Square, [down, across]: Step): number {
    const row = from.row + down * (word.length - 1);
    const column = from.column + across * (word.length - 1);
    if (row < 0 || row >= this.height || column < 0 || column >= this.width) return -1;
    const step = down * this.stride + across;
    const owners = this.ownersAlong(step);
    let crossings = 0;
    for (let index = 0, cell = this.cellAt(from); index < word.length; index++, cell += step) {
      const there = this.letters[cell];
      if (!there) continue;
      if (owners[cell] || there.shown !== word[index]?.shown) return -1;
      crossings++;
    }
    return crossings;
  }

  /** Hides a word that has room, unless it would spell something forbidden with its neighbours. */
  hide(word: readonly Letter[], from: Square, [down, across]: Step): boolean {
    const step = down * this.stride + across;
    const owners = this.ownersAlong(step);
    const cells = word.map((_, index) => this.cellAt(from) + index * step);
    const fresh = cells.filter((cell) => !this.letters[cell]);
    for (const [index, cell] of cells.entries()) {
      this.letters[cell] = at(word, index);
      owners[cell] = word;
    }
    if (!fresh.some((cell) => this.spellsThrough(cell))) return true;
    for (const cell of fresh) this.letters[cell] = undefined;
    for (const cell of cells) owners[cell] = undefined;
    return false;
  }

  /** Whether the square now has a letter: its own, or this one if that spells nothing forbidden. */
  fill(square: Square, letter: Letter): boolean {
    const cell = this.cellAt(square);
    if (this.letters[cell]) return true;
    this.letters[cell] = letter;
    if (this.spellsThrough(cell)) this.letters[cell] = undefined;
    return this.letters[cell] !== undefined;
  }

  private cellAt({ row, column }: Square): number {
    return (row + 1) * this.stride + column + 1;
  }

  private ownersAlong(step: number): (readonly Letter[] | undefined)[] {
    return this.owners.get(step) ?? this.owners.get(-step) ?? [];
  }

  private spellsThrough(cell: number): boolean {
    for (const axis of this.owners.keys()) {
      for (const step of [axis, -axis]) {
        for (let first = cell; this.letters[first]; first -= step) {
          for (const tree of this.forbidden) if (this.spellsFrom(first, step, tree)) return true;
        }
      }
    }
    return false;
  }

  private spellsFrom(first: number, step: number, root: LetterTree): boolean {
    let tree: LetterTree | undefined = root;
    for (let last = first, letter; (letter = this.letters[last]); last += step) {
      for (const plain of letter.plain) {
        tree = tree.after(plain);
        if (!tree) return false;
        if (tree.endsWord && !this.isWithinWord(first, last, step)) return true;
      }
    }
    return false;
  }

  private isWithinWord(first: number, last: number, step: number): boolean {
    if (first === last) return [...this.owners.values()].some((owners) => owners[first]);
    const owners = this.ownersAlong(step);
    return owners[first] !== undefined && owners[first] === owners[last];
  }
}
