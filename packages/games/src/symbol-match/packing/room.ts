import type { Mm, Point } from '@deckwright/layout';

const { abs, min, sqrt } = Math;

/** The part of a card that symbols may cover, measured from its centre. */
export class Room {
  constructor(
    readonly halfWidth: Mm,
    readonly halfHeight: Mm,
    private readonly round: boolean,
    /** A circle at the edge that is kept clear, for the mark of a set. */
    private readonly reserved: (Point & { radius: Mm }) | null,
  ) {}

  get area(): number {
    return this.halfWidth * this.halfHeight * (this.round ? Math.PI : 4);
  }

  /** The longest thing that fits whichever way it is turned. */
  get span(): Mm {
    return 2 * min(this.halfWidth, this.halfHeight);
  }

  /** How far a point is inside; negative when it is outside. */
  clearance(x: Mm, y: Mm): Mm {
    const toEdge = this.round
      ? this.halfWidth - sqrt(x * x + y * y)
      : min(this.halfWidth - abs(x), this.halfHeight - abs(y));
    if (!this.reserved) return toEdge;
    const { x: markX, y: markY, radius } = this.reserved;
    return min(toEdge, sqrt((x - markX) ** 2 + (y - markY) ** 2) - radius);
  }
}
