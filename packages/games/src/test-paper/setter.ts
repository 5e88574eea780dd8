import { MM_PER_PX, type Box, type FlowRow, type Item, type Mm, type Px } from '@deckwright/layout';
import type { FaceId } from '../dealing/face-list';
import type { Fit, PrintJob } from '../drawing/job';
import { at } from '../lists';
import { LOOKS } from '../worksheet/emblems';
import { blockOf, type Block, type BlockStyle } from '../worksheet/face-block';
import { bodiesOf } from '../worksheet/page';
import { across, drawNumber, drawRinged, numberWidth } from '../worksheet/rows';
import type { Content, Group, Question } from './content';
import { letterAt } from './lettered';
import { say } from './messages';
import type { Options } from './options';

export type Job = PrintJob<Options, Content>;

/** How one kind of test looks at one size. */
export interface Setting {
  columnCount: number;
  rowsOf(version: Group[]): FlowRow[];
  /** The most by which a row may grow where the page has room. */
  stretch: Mm;
  fits: Fit[];
}

/** Sets the faces of a test at one size, each once however many versions show it. */
export class Setter {
  readonly em: Mm;
  readonly body: Box;
  /** Those of any one version. */
  readonly questions: Question[];
  /** The room for a question's number, and for a ringed letter. */
  readonly indent: Mm;
  readonly ringWidth: Mm;

  constructor(
    readonly job: Job,
    readonly size: Px,
  ) {
    this.em = size * MM_PER_PX;
    this.body = bodiesOf(job).firstBody;
    this.questions = at(job.content.versions, 0).flat();
    this.indent = numberWidth(this.questions.length, size) + 0.3 * this.em;
    this.ringWidth = 1.75 * this.em;
  }

  /** Sets all of these faces in one style, and finds each by its ID. */
  blocks(ids: FaceId[], style: Omit<BlockStyle, 'size'>): { all: Block[]; of(id: FaceId): Block } {
    const set = (id: FaceId): Block =>
      blockOf(this.job, this.job.faceAt(id), { ...style, size: this.size });
    const known = new Map([...new Set(ids)].map((id) => [id, set(id)]));
    return { all: [...known.values()], of: (id) => known.get(id) ?? set(id) };
  }

  prompts(style: Omit<BlockStyle, 'size'>): ReturnType<Setter['blocks']> {
    return this.blocks(
      this.questions.map(({ prompt }) => prompt),
      style,
    );
  }

  /** A numbered prompt, from the top of the box. */
  drawPrompt(number: number, block: Block, box: Box): Item[] {
    const style = { pen: this.job.pen, size: this.size, colour: LOOKS.test.hue.strong };
    return [
      drawNumber(this.job.wording(say.number({ number })), style, {
        box: across(box, 0, this.indent),
        middle: block.middle,
      }),
      ...block.draw(across(box, this.indent)),
    ];
  }

  /** A lettered choice, from the top of the box. */
  drawChoice(place: number, block: Block, box: Box): Item[] {
    const radius = 0.62 * this.em;
    const pen = { ...this.job.pen, colour: LOOKS.test.hue.strong };
    const centre = { x: box.x + radius, y: box.y + block.middle };
    return [
      ...drawRinged(letterAt(place, this.job.wording), pen, centre, radius),
      ...block.draw(across(box, this.ringWidth)),
    ];
  }
}

export const widest = (blocks: Block[]): Mm => Math.max(...blocks.map(({ width }) => width));
