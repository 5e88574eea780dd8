import type { TextStyle } from '@deckwright/layout';
import { loadFont, UNITS_PER_EM } from '../fonts/load-font';
import { findDirections, type Directions } from './directions';
import { itemise, type EmojiSpan, type Span } from './itemise';
import type { Figure, PlacedPiece } from './pieces';
import { shapeSpan, type ShapedSpan } from './shape-span';

export type FigureSpan = Span & { figure: Figure };
export type AnySpan = ShapedSpan | EmojiSpan | FigureSpan;

export interface Spans {
  rightToLeft: boolean;
  spans: AnySpan[];
}

export function plainSpans(text: string, style: TextStyle): Spans {
  const directions = findDirections(text, style.rightToLeft);
  const spans = itemise(text, style, directions).map((span) =>
    'emoji' in span ? span : shapeSpan(text, span, style),
  );
  return { rightToLeft: directions.rightToLeft, spans };
}

/** Only a change of font ends a span, so kerning survives a change of colour or underline. */
export function formattedSpans(text: string, style: TextStyle, pieces: PlacedPiece[]): Spans {
  const directions = directionsOf(pieces, style);
  const spaced = pieces.map((piece) => (piece.figure ? ' ' : piece.text)).join('');
  const fontSpans = itemise(spaced, style, directions);
  const seams = pieces.slice(1).map(({ start }) => start);
  const spans = inOneFont(pieces).flatMap(({ start, end, marks, figure, role }): AnySpan[] => {
    if (figure) {
      const level = directions.levelAt(start);
      // The parts of a formula run from left to right in any text.
      return [{ start, end, figure, level: role === 'shifted' ? level : level + (level % 2) }];
    }
    const own = { ...style, bold: style.bold || marks.bold, italic: style.italic || marks.italic };
    return fontSpans
      .filter((span) => span.start < end && span.end > start)
      .map((span) => ({
        ...span,
        start: Math.max(start, span.start),
        end: Math.min(end, span.end),
      }))
      .map((span) => ('emoji' in span ? span : shapeSpan(text, span, own, seams)));
  });
  spans.forEach((span, index) => clearOfItalic(span, spans[index + 1], text));
  return { rightToLeft: directions.rightToLeft, spans };
}

/** A power runs the way of what it follows, or 10³ would turn round in Arabic. */
function directionsOf(pieces: PlacedPiece[], style: TextStyle): Directions {
  let read = '';
  for (const { role, text: own } of pieces)
    read += role === 'shifted' ? (/[\p{L}\p{N}]$/u.exec(read.slice(-1))?.[0] ?? '0') : own;
  return findDirections(read, style.rightToLeft);
}

function inOneFont(pieces: PlacedPiece[]): PlacedPiece[] {
  const joined: PlacedPiece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    const isSame =
      last?.marks.bold === piece.marks.bold &&
      last?.marks.italic === piece.marks.italic &&
      last?.reading === piece.reading;
    if (last && isSame && !last.figure && !piece.figure) last.end = piece.end;
    else joined.push({ ...piece });
  }
  return joined;
}

/** Gives a last letter that leans out of its room, as an italic f does, the room that it needs. */
function clearOfItalic(span: AnySpan, next: AnySpan | undefined, text: string): void {
  if (!next || !('glyphs' in span) || !span.font.endsWith('Italic')) return;
  const last = span.glyphs.at(-1);
  if (!last || last.advance === 0 || /[ .,]/.test(text.charAt(next.start))) return;
  const { right } = loadFont(span.font).metrics(last.id);
  last.advance = Math.max(last.advance, Math.round(right * UNITS_PER_EM));
}
