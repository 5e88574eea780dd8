import { textRun, type Marks, type Run } from '../runs';
import { trimRuns, type ForeignBlock, type ForeignParagraph } from './blocks';
import type { Look } from './look';
import { asShownInFont } from './symbol-fonts';

type Role = Pick<ForeignParagraph, 'kind' | 'marker' | 'level'>;

const LOST_FORMULA = '[?]';
const TYPED_INDENT = /^(?:\t|[ \u00a0]{2})/;

/** Gathers runs into paragraphs, with white space as a browser shows it. */
export class ParagraphCollector {
  readonly blocks: ForeignBlock[] = [];
  /** Of the next paragraph that holds anything. */
  role: Role = { kind: 'paragraph' };
  private runs: Run[] = [];
  private pictures: string[] = [];
  private hasLostFormula = false;
  /** White space that shows only if something follows it on its line. */
  private gap: Run | undefined;
  private isLineEmpty = true;

  addText(written: string, { marks, font, keepsSpaces }: Look): void {
    const text = asShownInFont(written, font);
    if (keepsSpaces) return this.add(textRun(text.replace(/\r\n?/g, '\n'), marks));
    // LibreOffice writes a typed tab as it is, and indents its source after a line's end.
    const collapsed = text.replace(/[ \t\r\n\f]+/g, (gap) =>
      /^ *\t[ \t]*$/.test(gap) ? '\t' : ' ',
    );
    const [, before, words, after] = /^([ \t]?)(.*?)([ \t]?)$/s.exec(collapsed) ?? [];
    if (before) this.addGap(before, marks);
    if (words) this.add(textRun(words, marks));
    if (after) this.addGap(after, marks);
  }

  addGap(gap: string, marks: Marks): void {
    if (!this.isLineEmpty && (!this.gap || gap === '\t')) this.gap = textRun(gap, marks);
  }

  addLineBreak(marks: Marks): void {
    this.gap = undefined;
    this.add(textRun('\n', marks));
    this.isLineEmpty = true;
  }

  addFormula(tex: string | null, marks: Marks): void {
    this.add(tex === null ? textRun(LOST_FORMULA, marks) : { kind: 'formula', tex, marks });
    this.hasLostFormula ||= tex === null;
  }

  addPicture(source: string): void {
    this.pictures.push(source);
  }

  add(run: Run): void {
    if (this.gap) this.runs.push(this.gap);
    this.runs.push(run);
    this.gap = undefined;
    this.isLineEmpty = false;
  }

  /** Where the characters start that come next, for `addReading`. */
  get place(): number {
    return this.runs.length + (this.gap ? 1 : 0);
  }

  /** A reading that has no plain characters to sit on follows in brackets. */
  addReading(reading: string, start: number, marks: Marks): void {
    const base = this.runs.slice(start);
    if (base.length > 0 && base.every((run) => run.kind === 'text')) {
      this.runs.splice(start, base.length, { kind: 'ruby', base, reading });
    } else if (reading.trim() !== '') {
      this.add(textRun(`(${reading.trim()})`, marks));
    }
  }

  endParagraph(): void {
    const { runs, pictures, hasLostFormula, role } = this;
    if (runs.length === 0 && pictures.length === 0) return;
    const [first] = runs;
    const isIndented = first?.kind === 'text' && TYPED_INDENT.test(first.text);
    this.blocks.push({
      ...(isIndented && { level: 1 }),
      ...role,
      runs: trimRuns(runs),
      pictures,
      hasLostFormula,
    });
    this.role = { kind: 'paragraph' };
    this.runs = [];
    this.pictures = [];
    this.hasLostFormula = false;
    this.gap = undefined;
    this.isLineEmpty = true;
  }
}
