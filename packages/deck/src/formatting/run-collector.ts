import { Refusal } from '../refusal';
import { formattingLimits } from './limits';
import { say } from './messages';
import { isTextColour, textRun, type Marks, type Run, type Shift } from './runs';

/** `rp` holds the brackets that old browsers put round a reading. */
const UNSEEN = new Set(['script', 'style', 'rp']);
/** Dropping these without a trace would make one number of two. */
const BLOCK = /^(?:p|div|li|dt|dd|tr|td|th|h[1-6]|hr|pre|blockquote)$/;

function shifted(marks: Marks, shift: Shift): Marks {
  const shifts = [...(marks.shifts ?? []), shift];
  const most = formattingLimits.shifts;
  if (shifts.length > most) throw new Refusal('LIMIT_EXCEEDED', say.shiftedTooOften({ most }));
  return { ...marks, shifts };
}

function marksWithin(tag: string, classes: string, marks: Marks): Marks {
  if (tag === 'b') return { ...marks, bold: true };
  if (tag === 'i') return { ...marks, italic: true };
  if (tag === 'u') return { ...marks, underline: true };
  if (tag === 'sup') return shifted(marks, 'raised');
  if (tag === 'sub') return shifted(marks, 'lowered');
  const colour = tag === 'span' ? classes.split(/\s+/).find(isTextColour) : undefined;
  return colour ? { ...marks, colour } : marks;
}

/** Makes runs of tags and text, as they come. */
export class RunCollector {
  readonly runs: Run[] = [];
  readonly open: { tag: string; marks: Marks }[] = [];
  /** Where the characters start that the next reading belongs to. */
  private baseStart = 0;
  /** The text of the open `tex` or `rt`. */
  private held = '';
  private isBreakDue = false;

  enter(tag: string, classes = ''): void {
    const most = formattingLimits.depth;
    if (this.open.length >= most) throw new Refusal('LIMIT_EXCEEDED', say.tooDeep({ most }));
    if (tag === 'br') this.write('\n');
    if (tag === 'ruby') this.baseStart = this.runs.length;
    this.isBreakDue ||= BLOCK.test(tag);
    this.open.push({ tag, marks: marksWithin(tag, classes, this.marks) });
  }

  leave(): void {
    const tag = this.open.pop()?.tag ?? '';
    this.isBreakDue ||= BLOCK.test(tag);
    if ((tag !== 'tex' && tag !== 'rt') || this.isHolding) return;
    if (tag === 'tex') this.add({ kind: 'formula', tex: this.held, marks: this.marks });
    else this.addReading(this.held);
    this.held = '';
  }

  read(text: string): void {
    this.write(this.isWithin('tex') ? text : text.replaceAll('\n', ' '));
  }

  private write(text: string): void {
    if (this.open.some(({ tag }) => UNSEEN.has(tag))) return;
    if (this.isHolding) this.held += text;
    else if (!this.isBreakDue || /[^ \t]/.test(text)) this.add(textRun(text, this.marks));
  }

  private add(run: Run): void {
    if (this.isBreakDue && this.runs.length > 0) this.runs.push(textRun('\n'));
    this.isBreakDue = false;
    this.runs.push(run);
  }

  /** A reading that has no plain characters to sit on follows in brackets. */
  private addReading(reading: string): void {
    const base = this.isWithin('ruby') ? this.runs.slice(this.baseStart) : [];
    if (base.length > 0 && base.every((run) => run.kind === 'text')) {
      this.runs.splice(this.baseStart, base.length, { kind: 'ruby', base, reading });
    } else if (reading.trim() !== '') {
      this.add(textRun(`(${reading})`, this.marks));
    }
    this.baseStart = this.runs.length;
  }

  private get marks(): Marks {
    return this.open.at(-1)?.marks ?? {};
  }

  private get isHolding(): boolean {
    return this.isWithin('tex') || this.isWithin('rt');
  }

  private isWithin(name: string): boolean {
    return this.open.some(({ tag }) => tag === name);
  }
}
