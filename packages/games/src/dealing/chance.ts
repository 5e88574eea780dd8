import { createHash } from 'node:crypto';

const TWO_TO_32 = 2 ** 32;

/** All the chance in a job. The same seed and purpose give the same draws on every machine. */
export class Chance {
  private a: number;
  private b: number;
  private c: number;
  private counter: number;

  /** Each purpose has a stream of its own, so one card can be laid out without those before it. */
  constructor(seed: string, purpose: string) {
    const hash = createHash('sha256').update(`${purpose}\n${seed}`).digest();
    this.a = hash.readInt32BE(0);
    this.b = hash.readInt32BE(4);
    this.c = hash.readInt32BE(8);
    this.counter = hash.readInt32BE(12);
  }

  /** One step of Chris Doty-Humphrey's sfc32 generator. */
  private next(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return this.next() / TWO_TO_32;
  }

  /** A whole number from 0 to `bound` − 1. Draws that would favour the low ones are thrown away. */
  below(bound: number): number {
    const fairRange = TWO_TO_32 - (TWO_TO_32 % bound);
    let draw = this.next();
    while (draw >= fairRange) draw = this.next();
    return draw % bound;
  }

  /** Any `count` of the items, in any order: Fisher–Yates, stopped once it has drawn enough. */
  sample<T>(items: readonly T[], count: number): T[] {
    const moved = new Map<number, number>();
    return Array.from({ length: Math.min(count, items.length) }, (_, place) => {
      const drawn = place + this.below(items.length - place);
      const index = moved.get(drawn) ?? drawn;
      moved.set(drawn, moved.get(place) ?? place);
      return items[index] as T;
    });
  }

  shuffled<T>(items: readonly T[]): T[] {
    return this.sample(items, items.length);
  }
}
