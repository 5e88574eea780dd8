import { MAX_ARCHIVE_BYTES } from '@deckwright/formats';

const MB = 1024 * 1024;

/** The server’s own. What a deck or a face may hold is in `deckLimits`. */
export const limits = {
  textBytesInDeck: 100 * MB,
  /** A deal is held whole, by several threads at once. */
  textBytesInPrintedDeck: 25 * MB,
  /** A link's cards are kept in memory, and go whole to a phone. */
  textBytesInLinkedDeck: 10 * MB,
  linksOfDeck: 100,
  printsOfLink: 50,
  /** Different ones, from one address. */
  wrongLinksInMinute: 100,
  changesInBatch: 60_000,
  requestBytes: 25 * MB,
  /** Two of the largest requests, and small ones beside them. */
  unansweredBytesOfSender: 60 * MB,
  uploadBytes: MAX_ARCHIVE_BYTES,
  cardsInArchive: 100_000,
  /** A zip without extensions has 65,535 entries. */
  picturesInArchive: 65_000,
  cardsInImportPreview: 24,
  pageSize: 100,
  queryDepth: 20,
  queryAliases: 200,
  queryFields: 1_500,
  requestCost: 3_000_000,
  unfinishedJobsOfAccount: 100,
  jobsOfAccountInDay: 5_000,
  /** The largest archive, and the pictures out of it. */
  waitingUploadBytesOfAccount: 5_000 * MB,
  storedBytesOfAccount: 5_000 * MB,
  storedBytesOfSchool: 50_000 * MB,
  daysInBin: 30,
  daysOfInvitation: 14,
};
