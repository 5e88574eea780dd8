import { bingo } from './bingo';
import { dominoes } from './dominoes';
import { flashcards } from './flashcards';
import type { GameForm } from './game-form';
import { loop } from './loop';
import { memory } from './memory';
import { symbolMatch } from './symbol-match';

export const GAMES: GameForm[] = [flashcards, memory, symbolMatch, bingo, loop, dominoes];

export function gameNamed(name: string): GameForm | undefined {
  return GAMES.find((game) => game.name === name);
}

export function keyNameOf(name: string): string {
  return gameNamed(name)?.keyName ?? 'Answer key';
}
