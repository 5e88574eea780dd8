import { createHash } from 'node:crypto';

/**
 * The UUID that a card of the source has in a copy, so that no table needs to pair them. The salt is
 * the copy's secret, so nobody can take an ID before it is needed. Stored copies rely on this rule.
 */
export function idInCopy(salt: string, sourceCardId: string): string {
  const hex = createHash('sha256').update(`${salt} ${sourceCardId}`).digest('hex');
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}
