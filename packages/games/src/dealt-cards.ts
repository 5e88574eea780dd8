import { createHash } from 'node:crypto';
import { BLANK_FACE, type Face } from '@deckwright/deck';
import type { GameDeal } from './deal-game';
import { at } from './lists';
import type { Entry } from './printable';
import { gameNamed } from './printables';

function faceOf({ faces }: GameDeal, entry: NonNullable<Entry>): Face {
  if (typeof entry === 'string') return { ...BLANK_FACE, text: entry };
  const { text, html, hint, picture } = typeof entry === 'number' ? at(faces, entry) : entry;
  return { text, html, hint, picture };
}

/** The faces of each card of one set, in print order, or of each line of the key. */
export function dealtCards(deal: GameDeal, part: 'cards' | 'key' = 'cards'): (Face | null)[][] {
  const lines = gameNamed(deal.game).entries(deal.content)[part];
  return lines.map((line) => line.map((entry) => (entry === null ? null : faceOf(deal, entry))));
}

/**
 * Equal for deals that put the same cards on the same sheets, wherever in a deck they came from.
 * `sheetBreaks` is what decides where a sheet ends, such as the cards that it holds.
 * Jobs store it, so what goes into it must not change.
 */
export function fingerprintOf(deal: GameDeal, sheetBreaks: number | string): string {
  const { cards, key } = gameNamed(deal.game).entries(deal.content);
  const shown = [...new Set([...cards, ...key].flat())].filter((entry) => entry !== null);
  const places = new Map<Entry, number>(shown.map((entry, place) => [entry, place]));
  const pattern = cards.map((card) => card.map((entry) => places.get(entry) ?? null));
  const hash = createHash('sha256').update(
    JSON.stringify([deal.game, deal.sets, sheetBreaks, pattern]),
  );
  for (const entry of shown) {
    const { text, html, hint, picture } = faceOf(deal, entry);
    hash.update(`${html ?? text}\0${hint}\0${picture?.id}\0`);
  }
  return hash.digest('base64url');
}
