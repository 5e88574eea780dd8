import { z } from 'zod';

/** A whole number whose every fault has one message, which says what is allowed. */
export function wholeNumber(name: string, least: number, most?: number): z.ZodInt {
  const allowed = most === undefined ? `${least} or more` : `from ${least} to ${most}`;
  const error = `${name} must be a whole number, ${allowed}.`;
  return z
    .int({ error })
    .min(least, { error })
    .max(most ?? Infinity, { error });
}

export const backs = z
  .enum(['NONE', 'PATTERN'], { error: 'Backs are NONE or PATTERN; only memory has two patterns.' })
  .default('NONE');

/** One side of the deck, for games that cannot mix them. */
export function oneSide(error: string): z.ZodDefault<z.ZodEnum<{ FRONT: 'FRONT'; BACK: 'BACK' }>> {
  return z.enum(['FRONT', 'BACK'], { error }).default('FRONT');
}

export const SIDES = { FRONT: 'front', BACK: 'back' } as const;
