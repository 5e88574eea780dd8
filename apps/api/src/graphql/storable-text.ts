import { Failure } from '../failure';

/** The path to the first text that PostgreSQL would refuse or garble. */
function findUnstorable(value: unknown): string[] | null {
  if (typeof value === 'string') return value.includes('\0') || !value.isWellFormed() ? [] : null;
  if (typeof value !== 'object' || value === null) return null;
  for (const [key, item] of Object.entries(value)) {
    const path = findUnstorable(item);
    if (path) return [Array.isArray(value) ? `number ${Number(key) + 1}` : key, ...path];
  }
  return null;
}

export function requireStorableText(input: unknown): void {
  const path = findUnstorable(input);
  if (!path) return;
  throw new Failure(
    'BAD_USER_INPUT',
    `The text at "${path.join(' › ')}" holds a NUL or half of a character, which cannot be stored. Type that part again.`,
  );
}
