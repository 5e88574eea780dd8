export { assessGames, type GameAssessment } from './assess-games';
export { calledGame, type CalledGame } from './bingo/called-game';
export { catalogue } from './catalogue';
export { dealGame, readSets, type DealInput, type GameDeal as Deal } from './deal-game';
export { drawSeed, tidySeed } from './dealing/seed';
export { dealtCards, fingerprintOf } from './dealt-cards';
export type { ClashPolicy } from './deck/clashes';
export type { Deck, DeckCard } from './deck/deck';
export { titleOfDecks, type Use } from './deck/several-decks';
export { describeGame, type GameDescription } from './describe-game';
export type { Layout } from './drawing/job';
export { findClashes } from './find-clashes';
export { layOutDeal, type Tools } from './lay-out-deal';
export { gameLimits } from './limits';
export { dealPack, type PackDeck } from './pack/deal-pack';
export { layOutPack } from './pack/lay-out-pack';
export { dealsOf, isPack, type Pack } from './pack/pack';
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
