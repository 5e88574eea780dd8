import { openCopy } from '../model/incoming';
import { hasUnsaved } from '../model/working-copy';
import { deckServer, loadDeck } from './deck-server';
import { DeckSession } from './deck-session';
import { UnsavedShelf } from './unsaved-shelf';

/** A session outlives its screen, and goes on saving while the teacher is elsewhere in the app. */
const sessions = new Map<string, DeckSession>();

function keepAll(): void {
  for (const session of sessions.values()) session.keepUnsaved();
}

function warnOfUnsaved(event: BeforeUnloadEvent): void {
  keepAll();
  if ([...sessions.values()].some(({ copy }) => hasUnsaved(copy))) event.preventDefault();
}

export async function openSession(viewerId: string, deckId: string): Promise<DeckSession> {
  for (const [key, { copy }] of sessions) if (!hasUnsaved(copy)) sessions.delete(key);

  const key = `${viewerId}.${deckId}`;
  let session = sessions.get(key);
  if (!session) {
    const shelf = new UnsavedShelf(viewerId, deckId);
    const copy = shelf.recover(openCopy(await loadDeck(deckId)));
    session = new DeckSession(copy, deckServer(deckId), (latest) => shelf.keep(latest));
    sessions.set(key, session);
  }
  addEventListener('beforeunload', warnOfUnsaved);
  // A phone may discard a hidden page without another word.
  document.addEventListener('visibilitychange', keepAll);
  void session.save();
  return session;
}
