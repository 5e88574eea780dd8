import {
  assessGames,
  type Deck,
  type GameAssessment,
  suggestGames,
  type Use,
} from '@deckwright/games';
import { fromJson, type Json } from '../../../platform/threads/json';

interface Question extends Use {
  decks: Json<Deck[]>;
}

export function assessDecks({ decks, ...use }: Question): GameAssessment[] {
  return assessGames(fromJson(decks), use);
}

export function suggestOptions({ decks, ...use }: Question): ReturnType<typeof suggestGames> {
  return suggestGames(fromJson(decks), use);
}
