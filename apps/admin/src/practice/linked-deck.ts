import {
  formulasOf,
  hasFormula,
  linkedPictureUrl,
  SIDES,
  type PracticeCard,
  type PracticeDeck,
} from '@deckwright/deck';
import { readRefusal, unreachable } from '@/api/refusal';
import type { DrawnFormula, FormulaDrawings } from '@/ui/words/formula-drawings';

/** Enough for any class's list, and no burden on a pupil's data. */
const KEPT_FOR_OFFLINE = 200;

/** No cookie goes with it, even from a browser in which a teacher is signed in. */
export async function askLink<Answer>(token: string, what: string, body?: object): Promise<Answer> {
  const response = await fetch(`/links/${what}`, {
    credentials: 'omit',
    headers: {
      'X-Link': token,
      'Accept-Language': navigator.languages.join(),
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

let opening: { token: string; deck: Promise<PracticeDeck> } | undefined;

/** Asks once for a link, so that the request can start before the page is ready for its answer. */
export function openDeck(token: string): Promise<PracticeDeck> {
  if (opening?.token !== token) opening = { token, deck: askLink(token, 'deck') };
  return opening.deck;
}

export async function withAllCards(token: string, deck: PracticeDeck): Promise<PracticeDeck> {
  const cards = await askLink<PracticeCard[]>(token, 'cards');
  return { ...deck, cards, cardCount: cards.length };
}

/** The server answers for as many as fit, and always for one. */
export async function askFormulas(token: string, tex: string[]): Promise<DrawnFormula[]> {
  const drawn: DrawnFormula[] = [];
  while (drawn.length < tex.length) {
    drawn.push(
      ...(await askLink<DrawnFormula[]>(token, 'formulas', { tex: tex.slice(drawn.length) })),
    );
  }
  return drawn;
}

/** Has formulas drawn before they are shown. Returns what stops that. */
export function fetchFormulas({ cards }: PracticeDeck, drawings: FormulaDrawings): () => void {
  const stops = cards
    .flatMap((card) => SIDES.map((side) => card[side]))
    .filter(hasFormula)
    .slice(0, KEPT_FOR_OFFLINE)
    .flatMap(formulasOf)
    .map((tex) => drawings.watch?.(tex, () => undefined));
  return () => stops.forEach((stop) => stop?.());
}

/** Puts pictures in the browser's cache, one at a time, against a connection that may drop. */
export async function fetchPictures(
  { id, cards }: PracticeDeck,
  signal: AbortSignal,
): Promise<void> {
  const ids = new Set(
    cards.flatMap((card) => SIDES.flatMap((side) => card[side].picture?.id ?? [])),
  );
  for (const pictureId of [...ids].slice(0, KEPT_FOR_OFFLINE)) {
    await (await fetch(linkedPictureUrl(id, pictureId), { signal })).blob();
  }
}
