import { Failure } from './failure';

const MB = 1024 * 1024;

export const limits = {
  cardsInDeck: 20_000,
  charactersOnFace: 2_000,
  changesInBatch: 60_000,
  requestBytes: 25 * MB,
  uploadBytes: 100 * MB,
  pageSize: 100,
  queryDepth: 20,
  queryAliases: 200,
  queryFields: 1_500,
  requestCost: 3_000_000,
  unfinishedJobsOfAccount: 100,
  jobsOfAccountInDay: 5_000,
  waitingUploadBytesOfAccount: 2_000 * MB,
  storedBytesOfAccount: 5_000 * MB,
  storedBytesOfSchool: 50_000 * MB,
  daysInBin: 30,
  daysOfInvitation: 14,
};

export function requireRoomInDeck(cardCount: number): void {
  if (cardCount <= limits.cardsInDeck) return;
  throw new Failure(
    'LIMIT_EXCEEDED',
    `A deck holds at most ${limits.cardsInDeck.toLocaleString('en')} cards, and this would make ${cardCount.toLocaleString('en')}. Split it into several decks.`,
  );
}
