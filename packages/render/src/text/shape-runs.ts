import { wordsOf, type FormulaRun, type Run, type Shift, type TextRun } from '@deckwright/deck';
import type { Em, Extent, Paragraph, TextStyle } from '@deckwright/layout';
import { typesetFormula } from './formulas';
import { drawWhole, inkOf, uncopied } from './outlines';
import { FIGURE, withWholeLetters, type Figure, type Piece } from './pieces';
import { ShapedParagraph } from './shaped-paragraph';
import { tidy } from './tidy';

const SHIFTED_SCALE = 0.7;
const RISES: Record<Shift, Em> = { raised: 0.38, lowered: -0.17 };
/** Longer raised or lowered text may wrap at its spaces. */
const LONGEST_SHIFTED = 24;
const SPACE: Em = 0.26;
const READING_SCALE = 0.5;
/** Kana may touch the next reading, as they do in books. Words that are spelt out may not. */
const BESIDE_READING: Em = 0.08;
/** Above and below a formula, so that the fractions of two lines never meet. */
const ROUND_FORMULA: Em = 0.1;

type LineRun = TextRun | FormulaRun;

export function shapeRuns(runs: readonly Run[], style: TextStyle, isInner = false): Paragraph {
  // Kana above it is all that shows a lone kanji to be Japanese.
  const hasKana = runs.some((run) => run.kind === 'ruby' && /[ぁ-ヿ]/.test(run.reading));
  const own = hasKana && !style.language ? { ...style, language: 'ja' } : style;
  const [first] = runs;
  const isDisplay = runs.length === 1 && first?.kind === 'formula' && !isInner;
  const pieces: Piece[] = [];
  let onLine: LineRun[] = [];
  for (const run of runs) {
    if (run.kind !== 'ruby') {
      onLine.push(run);
      continue;
    }
    const reading = readingFigure(run.reading, own);
    const base = piecesOf(run.base, own).map((piece) => ({ ...piece, reading }));
    pieces.push(...piecesOf(onLine, own), ...base);
    onLine = [];
  }
  pieces.push(...piecesOf(onLine, own, isDisplay));
  const text = pieces.map((piece) => piece.text).join('');
  return new ShapedParagraph(text, own, withWholeLetters(pieces));
}

function piecesOf(runs: readonly LineRun[], style: TextStyle, isDisplay = false): Piece[] {
  const pieces: Piece[] = [];
  for (let start = 0, end = 1; start < runs.length; start = end++) {
    const run = runs[start] as LineRun;
    const shift = run.marks.shifts?.[0];
    if (shift) {
      while (runs[end]?.marks.shifts?.[0] === shift) end++;
      pieces.push(...shiftedPieces(runs.slice(start, end), shift, style));
    } else if (run.kind === 'formula') pieces.push(...formulaPieces(run, style, isDisplay));
    else pieces.push(textPiece(run));
  }
  return pieces;
}

/** Underlined spaces are a gap to fill in, which neither wraps nor vanishes at the end of a line. */
function textPiece({ text, marks }: TextRun): Piece {
  if (!marks.underline || !/^\s{2,}$/.test(text)) return { text: tidy(text), marks };
  return { text: FIGURE, marks, figure: blank(text.length * SPACE) };
}

const blank = (width: Em): Figure => ({ width, ascent: 0, descent: 0, draw: () => [] });

function formulaPieces({ tex, marks }: FormulaRun, style: TextStyle, isDisplay: boolean): Piece[] {
  const parts = typesetFormula(tex, { ...style, bold: style.bold || marks.bold }, isDisplay);
  const underlineTop = Math.max(...parts.map(({ descent }) => descent)) + ROUND_FORMULA;
  return parts.flatMap(({ outlines, width, ascent, descent, breakBefore }, index) => {
    const text = index === 0 ? wordsOf([{ kind: 'formula', tex, marks: {} }]).text : '';
    const figure: Figure = {
      width,
      ascent: ascent + ROUND_FORMULA,
      descent: descent + ROUND_FORMULA,
      draw: (origin, size, colour) => [
        { kind: 'outlines', ...origin, size, colour, outlines, text, width },
      ],
    };
    const piece: Piece = { text: FIGURE, marks, figure, role: 'formula', underlineTop };
    if (!breakBefore) return piece;
    const gap = blank(breakBefore.gap);
    return [{ text: ' ', marks, figure: gap, role: breakBefore.kind, underlineTop }, piece];
  });
}

function shiftedPieces(runs: LineRun[], shift: Shift, style: TextStyle): Piece[] {
  const asPiece = (held: LineRun[]): Piece => {
    const figure = shiftedFigure(held, shift, style);
    // An underline runs on at the height of the line's own.
    const underline = held.every(({ marks }) => marks.underline) || undefined;
    const [{ colour } = {}, ...others] = held.map(({ marks }) => marks);
    const isOneColour = others.every((marks) => marks.colour === colour);
    const marks = { underline, colour: isOneColour ? colour : undefined };
    return { text: FIGURE, marks, figure, role: 'shifted' };
  };
  if (wordsOf(runs).text.length <= LONGEST_SHIFTED) return [asPiece(runs)];
  return runs.flatMap((run) => {
    if (run.kind === 'formula') return asPiece([run]);
    return (run.text.match(/\s+|\S+/g) ?? []).map((text) =>
      text.trim() === '' ? { text: tidy(text), marks: run.marks } : asPiece([{ ...run, text }]),
    );
  });
}

/** Closer than a line's extent, so that a power does not push its line from the one above. */
function inkExtent(paragraph: Paragraph): Extent {
  const items = drawWhole(paragraph);
  const runs = items.filter((item) => item.kind === 'glyphs');
  if (runs.length < items.length) return paragraph.extent(0, paragraph.text.length);
  const { top, bottom } = inkOf(runs);
  return { ascent: top, descent: -bottom };
}

function shiftedFigure(runs: LineRun[], shift: Shift, style: TextStyle): Figure {
  const isUnderlined = runs.every(({ marks }) => marks.underline);
  const inner = runs.map(({ marks, ...run }) => ({
    ...run,
    marks: {
      ...marks,
      underline: isUnderlined ? undefined : marks.underline,
      shifts: marks.shifts?.slice(1),
    },
  }));
  const paragraph = shapeRuns(inner, { ...style, rightToLeft: undefined }, true);
  const { length } = paragraph.text;
  const { ascent, descent } = inkExtent(paragraph);
  const [rise, width] = [RISES[shift], paragraph.width(0, length) * SHIFTED_SCALE];
  const { text } = wordsOf(runs);
  return {
    width,
    ascent: ascent * SHIFTED_SCALE + rise,
    descent: descent * SHIFTED_SCALE - rise,
    draw: ({ x, y }, size, colour) => [
      { kind: 'outlines', x, y, size, colour, outlines: [], text, width },
      ...paragraph
        .draw(0, length, { x, y: y - rise * size }, size * SHIFTED_SCALE, colour)
        .map(uncopied),
    ],
  };
}

function readingFigure(reading: string, { typeface, language }: TextStyle): Figure {
  const paragraph = new ShapedParagraph(tidy(reading), { typeface, language });
  const { length } = paragraph.text;
  const side =
    paragraph.overhang * READING_SCALE + (/^[ぁ-ヿ]+$/.test(reading) ? 0 : BESIDE_READING);
  return {
    width: paragraph.width(0, length) * READING_SCALE + 2 * side,
    ascent: paragraph.ascent * READING_SCALE,
    descent: paragraph.descent * READING_SCALE,
    draw: ({ x, y }, size, colour) =>
      paragraph
        .draw(0, length, { x: x + side * size, y }, size * READING_SCALE, colour)
        .map(uncopied),
  };
}
