export { assessGames, type GameAssessment } from './assess-games';
export { calledGame, type CalledGame } from './bingo/called-game';
export { catalogue } from './catalogue';
export { dealGame, type DealInput, type GameDeal as Deal } from './deal-game';
export { drawSeed, tidySeed } from './dealing/seed';
export { dealtCards, fingerprintOf } from './dealt-cards';
export type { ClashPolicy } from './deck/clashes';
export type { Deck, DeckCard } from './deck/deck';
export { describeGame, type GameDescription } from './describe-game';
export type { Layout } from './drawing/job';
export { findClashes } from './find-clashes';
export { layOutDeal, type Tools } from './lay-out-deal';
export { gameLimits } from './limits';
export {
  GAME_NAMES,
  gameNamed,
  nameOfGame,
  WARNING_CODES,
  type GameInput,
  type GameName,
} from './printables';
export { starterDecks } from './starter-decks';
export { suggestGames, type GameSuggestion } from './suggest-games';
export { baseLanguage, splitArticle } from './worksheet/articles';
