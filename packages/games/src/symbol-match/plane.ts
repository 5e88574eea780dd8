import { at, range } from '../lists';

/** The sizes of card for which a projective plane is known. None exists for 7 or 11. */
export const SYMBOLS_PER_CARD = [3, 4, 5, 6, 8, 9, 10, 12];

/** Also the most cards that there can be. */
export function symbolsNeeded(symbolsPerCard: number): number {
  return symbolsPerCard * (symbolsPerCard - 1) + 1;
}

/**
 * In the field of order pᵏ, an element is a polynomial of k digits mod p, lowest first. Each order
 * gives what xᵏ reduces to: x² = x + 1 (order 4), x³ = x + 1 (order 8), x² = 2 (order 9).
 */
const PRIME_POWERS: Record<number, { prime: number; reduction: number[] }> = {
  4: { prime: 2, reduction: [1, 1] },
  8: { prime: 2, reduction: [1, 1, 0] },
  9: { prime: 3, reduction: [2, 0] },
};

/** Gives a·b + c in the finite field of this order. */
function multiplyAndAdd(order: number): (a: number, b: number, c: number) => number {
  const field = PRIME_POWERS[order];
  if (!field) return (a, b, c) => (a * b + c) % order;
  const { prime, reduction } = field;
  const digits = (n: number): number[] =>
    reduction.map((_, k) => Math.floor(n / prime ** k) % prime);
  const timesX = (p: number[]): number[] =>
    reduction.map((r, k) => (p[k - 1] ?? 0) + r * at(p, p.length - 1));
  return (a, b, c) => {
    const product = digits(a).reduceRight(
      (sum, digit) => timesX(sum).map((term, k) => term + digit * at(digits(b), k)),
      digits(0),
    );
    return product.reduce((n, term, k) => n + ((term + at(digits(c), k)) % prime) * prime ** k, 0);
  };
}

/** Every line of the plane, as the numbers of its points. Any two lines meet in one point. */
export function planeLines(symbolsPerCard: number): number[][] {
  const order = symbolsPerCard - 1;
  const elements = range(order);
  const heightAt = multiplyAndAdd(order);
  const point = (x: number, y: number): number => x * order + y;
  // Parallel lines meet on the horizon; the last point on it is where the verticals do.
  const horizon = range(order + 1, order * order);
  const sloping = elements.flatMap((slope) =>
    elements.map((c) => [
      ...elements.map((x) => point(x, heightAt(slope, x, c))),
      at(horizon, slope),
    ]),
  );
  const vertical = elements.map((x) => [...elements.map((y) => point(x, y)), at(horizon, order)]);
  return [...sloping, ...vertical, horizon];
}
