export { assessGames, type GameAssessment } from './assess-games';
export { dealtCards, type Deal } from './dealing/deal';
export { dealGame, type DealInput } from './dealing/deal-game';
export { drawSeed } from './dealing/seed';
export { findClashes, type ClashPolicy } from './deck/clashes';
export type { Deck, DeckCard } from './deck/deck';
export type { GameInput, GameName } from './games';

export { layOutDeal, type Printable } from './drawing/lay-out-deal';
export { starterDecks } from './starter-decks';
