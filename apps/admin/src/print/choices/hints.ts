import type { GenerationInput } from './input';

export type Hints = NonNullable<GenerationInput['hints']>;

/** Leaves out the telling hints of the sides that pupils see before they answer. Undefined keeps all. */
export function hintsWithout(
  telling: readonly string[],
  questionSides: readonly string[],
): Exclude<Hints, 'BOTH'> | undefined {
  const hides = (side: string): boolean => telling.includes(side) && questionSides.includes(side);
  if (hides('front')) return hides('back') ? 'NONE' : 'BACK';
  return hides('back') ? 'FRONT' : undefined;
}
