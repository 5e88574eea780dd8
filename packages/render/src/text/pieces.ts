import type { Marks } from '@deckwright/deck';
import type { Colour, Em, Extent, Item, Mm, Point } from '@deckwright/layout';
import { lettersOf } from './letters';

/** Stands in a paragraph's text for a figure. */
export const FIGURE = '\ufffc';

/** What lies on a line without being its text: part of a formula, or raised or lowered text. */
export interface Figure extends Extent {
  width: Em;
  draw(origin: Point, size: Mm, colour: Colour): Item[];
}

/** A stretch of formatted text that has one look. */
export interface Piece {
  text: string;
  marks: Marks;
  /** Drawn in place of the text, which is then one unit long. */
  figure?: Figure;
  /** What the figure is. Before a relation or an operator lies a gap at which a formula may break. */
  role?: 'shifted' | 'formula' | 'relation' | 'operator';
  /** A formula's underline goes below all of it. */
  underlineTop?: Em;
  /** The pieces under one reading share it. */
  reading?: Figure;
}

export type PlacedPiece = Piece & { start: number; end: number };

export function placePieces(pieces: readonly Piece[]): PlacedPiece[] {
  let end = 0;
  return pieces.map((piece) => ({ ...piece, start: end, end: (end += piece.text.length) }));
}

export function piecesBetween(pieces: readonly PlacedPiece[], from: number, to: number): Piece[] {
  return pieces
    .filter(({ start, end }) => start < to && end > from)
    .map(({ start, ...piece }) => ({
      ...piece,
      text: piece.text.slice(Math.max(0, from - start), to - start),
    }));
}

/** Conjuncts that Unicode counts as two letters, and Arabic's lam with alef, are drawn as one. */
const JOINS_NEXT =
  /(?:[\u0a4d\u0ccd\u1039\u17d2]|\u0dca\u200d)\p{L}|\u0644\p{Mn}*[\u0622\u0623\u0625\u0627]/gu;

/** A figure is one letter, and needs none of the slow search for them. */
export function letterEndsOf(text: string): number[] {
  let end = 0;
  return lettersOf(text.replaceAll(FIGURE, 'x')).map((letter) => (end += letter.length));
}

function letterStarts(text: string): Set<number> {
  const starts = new Set([0, ...letterEndsOf(text)]);
  for (const { 0: joined, index } of text.matchAll(JOINS_NEXT))
    starts.delete(index + joined.length - 1);
  return starts;
}

/** No look changes within a letter: the letter takes every mark that a part of it has. */
export function withWholeLetters(pieces: readonly Piece[]): Piece[] {
  const starts = letterStarts(pieces.map(({ text }) => text).join(''));
  const whole: Piece[] = [];
  for (const { start, end, ...piece } of placePieces(pieces)) {
    const before = whole.at(-1);
    if (!before || starts.has(start) || before.figure || piece.figure) {
      whole.push(piece);
      continue;
    }
    let [from, to] = [start, start];
    while (from > start - before.text.length && !starts.has(from)) from--;
    while (to < end && !starts.has(to)) to++;
    const letter = before.text.slice(from - start) + piece.text.slice(0, to - start);
    const parts = [
      { ...before, text: before.text.slice(0, from - start) },
      { ...before, text: letter, marks: { ...before.marks, ...piece.marks } },
      { ...piece, text: piece.text.slice(to - start) },
    ];
    whole.splice(-1, 1, ...parts.filter(({ text }) => text !== ''));
  }
  return whole;
}
