import { type Deck, suggestGames } from '@deckwright/games';
import { fromJson, type Json } from '../../../platform/threads/json';

interface Question {
  deck: Json<Deck>;
  pupils?: number | null;
  cardIds?: string[] | null;
}

export function suggestOptions({
  deck,
  pupils,
  cardIds,
}: Question): ReturnType<typeof suggestGames> {
  return suggestGames(fromJson(deck), pupils, cardIds);
}
