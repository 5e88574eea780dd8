import type { Mm } from '@deckwright/layout';
import type { Outline } from './outline';

const { max, min } = Math;

/** A symbol to be placed. Scales are millimetres a cell. */
export interface Piece {
  outline: Outline;
  /** Its scale in proportion to the other pieces'. */
  share: number;
  /** How many times larger or smaller than its share it may be, to fill a hole or to yield. */
  leeway: number;
  least: number;
  most: number;
}

/** How readily a body turns and shrinks when pushed, beside how readily it slides. */
const TURNING = 2.5;
const SHRINKING = 0.25;

/** A piece on the card. Its centre is measured from the card's. */
export class Body {
  cos: number;
  sin: number;
  /** Held at its least or its greatest scale. */
  atBound = false;

  constructor(
    readonly piece: Piece,
    public x: Mm,
    public y: Mm,
    /** Radians, clockwise. */
    public angle: number,
    public scale: number,
  ) {
    this.cos = Math.cos(angle);
    this.sin = Math.sin(angle);
  }

  get reach(): Mm {
    return this.piece.outline.reach * this.scale;
  }

  copy(): Body {
    return new Body(this.piece, this.x, this.y, this.angle, this.scale);
  }

  /** Repeats a part of the move that brought the body here. */
  coastFrom(before: Body, part: number): void {
    this.x += part * (this.x - before.x);
    this.y += part * (this.y - before.y);
    this.turn(part * (this.angle - before.angle));
  }

  private turn(angle: number): void {
    this.angle += angle;
    this.cos = Math.cos(this.angle);
    this.sin = Math.sin(this.angle);
  }

  /** Moves the body's point at (x, y) by `distance` along a unit vector: it slides, turns and shrinks. */
  push(x: Mm, y: Mm, towardsX: number, towardsY: number, distance: Mm): void {
    const { reach } = this;
    const armX = (x - this.x) / reach;
    const armY = (y - this.y) / reach;
    const leverage = armX * towardsY - armY * towardsX;
    const squeeze = this.scale > this.piece.least ? min(0, armX * towardsX + armY * towardsY) : 0;
    const impulse = distance / (1 + TURNING * leverage * leverage + SHRINKING * squeeze * squeeze);
    this.x += impulse * towardsX;
    this.y += impulse * towardsY;
    this.turn((impulse * TURNING * leverage) / reach);
    this.scale *= max(0.8, 1 + (impulse * SHRINKING * squeeze) / reach);
  }
}
