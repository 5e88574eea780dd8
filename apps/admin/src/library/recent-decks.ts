import { storeIfRoom } from '@/storage/store-if-room';

const mostKept = 5;

const keyOf = (viewerId: string): string => `deckwright.recent.${viewerId}`;

/** The decks last opened in this browser. Only IDs are kept, so a lost access hides the title too. */
export function recentDeckIds(viewerId: string): string[] {
  return localStorage.getItem(keyOf(viewerId))?.split(' ') ?? [];
}

export function noteOpened(viewerId: string, deckId: string): void {
  const ids = new Set([deckId, ...recentDeckIds(viewerId)]);
  storeIfRoom(localStorage, keyOf(viewerId), [...ids].slice(0, mostKept).join(' '));
}
