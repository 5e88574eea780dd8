import { asShownInFont, textRun, type Run, type TextRun } from '@deckwright/deck';
import { cellOfRuns } from '../cell-of-runs';
import type { Cell } from '../table';
import { FORMULA_FONT } from './own-workbook';
import type { Attributes, XmlHandlers } from './scan-xml';
import { applyToFont, type Font } from './xlsx-fonts';

/** A piece with no font of its own has the cell's. */
type Piece = { text: string; font?: Font };
/** Of the characters from `start` up to, but without, `end`. */
type Reading = { text: string; start: number; end: number };

/** Most are one plain piece. */
export type StoredText = string | { pieces: Piece[]; readings: Reading[] };

/** Excel writes characters that XML cannot hold as `_x000D_`. */
function unescapeCharacters(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

/** Gathers the text or value of each such element. */
export function collectText(
  element: string,
  theme: string[],
  onText: (text: StoredText, attributes: Attributes) => void,
): Required<XmlHandlers> {
  let pieces: Piece[] = [];
  let readings: Reading[] = [];
  let own: Attributes = {};
  let font: Font | undefined;
  let reading: Reading | undefined;
  let filling: Piece | undefined;
  return {
    open(name, attributes) {
      if (name === element) [pieces, readings, own] = [[], [], attributes];
      else if (name === 'rPr') font = { marks: {} };
      else if (name === 'rPh') {
        reading = { text: '', start: Number(attributes.sb), end: Number(attributes.eb) };
        readings.push(reading);
      } else if (name === 't' || name === 'v') {
        filling = reading ?? { text: '', font };
        if (!reading) pieces.push(filling);
      } else if (font) applyToFont(font, name, attributes, theme);
    },
    text(text) {
      if (filling) filling.text += text;
    },
    close(name) {
      if (filling) filling.text = unescapeCharacters(filling.text);
      filling = undefined;
      if (name === 'r') font = undefined;
      if (name === 'rPh') reading = undefined;
      if (name !== element) return;
      const isPlain = readings.length === 0 && pieces.every((piece) => !piece.font);
      onText(isPlain ? pieces.map(({ text }) => text).join('') : { pieces, readings }, own);
    },
  };
}

function runOf({ text, font }: Piece): Run {
  const marks = font?.marks ?? {};
  const [, tex] = (font?.name === FORMULA_FONT && /^\\\((.+)\\\)$/s.exec(text)) || [];
  return tex ? { kind: 'formula', tex, marks } : textRun(asShownInFont(text, font?.name), marks);
}

function withReadings(pieces: Piece[], readings: Reading[]): Run[] {
  const runs: Run[] = [];
  let base: TextRun[] = [];
  let [place, next] = [0, 0];
  for (const { text, font } of pieces) {
    const start = place;
    while (place < start + text.length) {
      while (readings[next] && !((readings[next]?.end ?? 0) > place)) next++;
      const reading = readings[next];
      const isUnder = reading !== undefined && !(reading.start > place);
      const until = Math.min(
        start + text.length,
        (isUnder ? reading.end : reading?.start) ?? Infinity,
      );
      const part = text.slice(place - start, until - start);
      if (isUnder) base.push(textRun(part, font?.marks));
      else runs.push(runOf({ text: part, font }));
      place = until;
      if (isUnder && place === reading.end) {
        runs.push({ kind: 'ruby', base, reading: reading.text });
        base = [];
      }
    }
  }
  return [...runs, ...base];
}

/** Japanese Excel stores how every word was typed, and shows that only in a cell that asks for it. */
export function cellOfText(
  stored: StoredText,
  font: Font | undefined,
  showsReadings: boolean,
): Cell {
  if (typeof stored === 'string') {
    const run = runOf({ text: stored, font });
    return run.kind === 'text' && Object.keys(run.marks).length === 0
      ? run.text
      : cellOfRuns([run]);
  }
  const pieces = stored.pieces.map((piece) => ({ text: piece.text, font: piece.font ?? font }));
  return cellOfRuns(withReadings(pieces, showsReadings ? stored.readings : []));
}
