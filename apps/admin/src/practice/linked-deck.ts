import { linkedPictureUrl, SIDES, type PracticeCard, type PracticeDeck } from '@deckwright/deck';
import { readRefusal, unreachable } from '@/api/refusal';
import { languageHeader } from '@/language/locale';

/** Enough for any class's list, and no burden on a pupil's data. */
const PICTURES_KEPT = 200;

/** No cookie goes with it, even from a browser in which a teacher is signed in. */
export async function askLink<Answer>(token: string, what: string, body?: object): Promise<Answer> {
  const response = await fetch(`/links/${what}`, {
    credentials: 'omit',
    headers: {
      'X-Link': token,
      ...languageHeader(),
      ...(body && { 'Content-Type': 'application/json' }),
    },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  }).catch(() => null);
  const answer: unknown = await response?.json().catch(() => null);
  if (!answer) throw unreachable();
  if (!response?.ok) throw readRefusal(answer);
  return answer as Answer;
}

/** A chat program may leave a full stop or a bracket on the end of an address. */
export function tokenInAddress(): string {
  return /^#([0-9a-z]*)/i.exec(location.hash)?.[1]?.toLowerCase() ?? '';
}

export async function withAllCards(token: string, deck: PracticeDeck): Promise<PracticeDeck> {
  const cards = await askLink<PracticeCard[]>(token, 'cards');
  return { ...deck, cards, cardCount: cards.length };
}

/** Puts pictures in the browser's cache, one at a time, against a connection that may drop. */
export async function fetchPictures(
  { id, cards }: PracticeDeck,
  signal: AbortSignal,
): Promise<void> {
  const ids = new Set(
    cards.flatMap((card) => SIDES.flatMap((side) => card[side].picture?.id ?? [])),
  );
  for (const pictureId of [...ids].slice(0, PICTURES_KEPT)) {
    await (await fetch(linkedPictureUrl(id, pictureId), { signal })).blob();
  }
}
