/** A number as PDF and SVG both read it: short, with no exponent and no negative zero. */
export function decimal(value: number, precision = 1000): number {
  return Math.round(value * precision) / precision + 0;
}

/** A matrix's four factors multiply whole lengths, so they need more places than its two shifts. */
export function matrixText(matrix: readonly number[]): string {
  return matrix.map((value, index) => decimal(value, index < 4 ? 1e6 : 1000)).join(' ');
}
