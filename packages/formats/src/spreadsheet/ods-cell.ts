import { asShownInFont, textRun, type Run } from '@deckwright/deck';
import { cellOfRuns } from '../cell-of-runs';
import type { Cell } from '../table';
import { marksOf, within, type OdsStyles, type TextStyle } from './ods-styles';
import type { Attributes } from './scan-xml';

const MAX_SPACES = 100;
const MAX_REPEATS = 2 ** 24;

export function countOf(attribute: string | undefined): number {
  return Math.min(Math.max(parseInt(attribute ?? '') || 1, 1), MAX_REPEATS);
}

/** Gathers one cell. It stores the text that it shows, so dates and percentages need no formatting. */
export class OdsCell {
  private readonly runs: Run[] = [];
  /** Of the open paragraph and the spans in it. */
  private readonly open: TextStyle[] = [];
  private paragraphs = 0;
  private baseStart = 0;
  private reading: string | undefined;

  constructor(
    readonly attributes: Attributes,
    private readonly styleName: string | undefined,
    private readonly styles: OdsStyles,
  ) {}

  enter(name: string, attributes: Attributes): void {
    if (name === 'p' || name === 'span') {
      const outer = this.open.at(-1) ?? this.styles.textStyle(this.styleName);
      const own = attributes['text:style-name'];
      this.open.push(own ? within(outer, this.styles.textStyle(own)) : outer);
    }
    if (name === 'line-break' || (name === 'p' && this.paragraphs++ > 0)) this.write('\n');
    else if (name === 's')
      this.write(' '.repeat(Math.min(countOf(attributes['text:c']), MAX_SPACES)));
    else if (name === 'tab') this.write('\t');
    else if (name === 'ruby') this.baseStart = this.runs.length;
    else if (name === 'ruby-text') this.reading = '';
  }

  write(text: string): void {
    const style = this.open.at(-1);
    if (this.reading !== undefined) this.reading += text;
    else if (style)
      this.runs.push(textRun(asShownInFont(text, style['style:font-name']), marksOf(style)));
  }

  leave(name: string): void {
    if (name === 'p' || name === 'span') this.open.pop();
    if (name !== 'ruby-text') return;
    const base = this.runs.splice(this.baseStart).filter((run) => run.kind === 'text');
    this.baseStart = this.runs.push({ kind: 'ruby', base, reading: this.reading ?? '' });
    this.reading = undefined;
  }

  finish(): Cell {
    const { attributes } = this;
    const value = attributes['office:string-value'] ?? attributes['office:value'];
    const isUnworked =
      'table:formula' in attributes && this.paragraphs === 0 && value === undefined;
    if (isUnworked || attributes['calcext:value-type'] === 'error')
      return { text: '', lacksValue: true };
    return this.paragraphs === 0 ? (value ?? '') : cellOfRuns(this.runs);
  }
}
