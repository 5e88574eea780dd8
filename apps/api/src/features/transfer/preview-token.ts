import { createHash } from 'node:crypto';
import { Refusal } from '@deckwright/deck';
import { say } from './messages';
import type { PlannedRow } from './pairing/plan-rows';

function digestOfChanges(plan: PlannedRow[]): string {
  const changes = plan.flatMap((row) =>
    row.outcome === 'CHANGED' ? [[row.row, row.card.id, row.card.revision]] : [],
  );
  return createHash('sha256').update(JSON.stringify(changes)).digest('base64url');
}

/** Stands for the cards that a preview showed as changed, as they then were. */
export function previewToken(deck: { version: number }, plan: PlannedRow[]): string {
  return `${deck.version}.${digestOfChanges(plan)}`;
}

/** A colleague's work on other cards stops no import. */
export function requireChangesSeen(
  token: string,
  deck: { version: number },
  plan: PlannedRow[],
): void {
  const [version, digest] = token.split('.');
  if (version === String(deck.version) || digest === digestOfChanges(plan)) return;
  if (plan.some(({ outcome }) => outcome === 'CHANGED')) {
    throw new Refusal('CONFLICT', say.changedSincePreview());
  }
}
