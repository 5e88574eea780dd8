import { defineTexts } from '../language/define-texts';

export const texts = defineTexts('library', {
  changedBy: '<bdi>{name}</bdi>, {when}',
  latestFromColleagues: 'Latest from colleagues',

  borrowedDestination:
    '{count, plural, one {This collection is borrowed. The deck will belong to {school} for ever: you cannot move or delete it, and you lose it if they take the collection back.} other {This collection is borrowed. The decks will belong to {school} for ever: you cannot move or delete them, and you lose them if they take the collection back.}}',
  schoolDestination:
    'Everyone at {school} will see {count, plural, one {it} other {them}}{borrowers, plural, =0 {.} other {, and so will the schools that borrow this collection.}}{role, select, admin {} other { Only an admin can take {count, plural, one {it} other {them}} out of the school again.}}',

  decksFound: '{total, plural, one {# deck} other {# decks}} found',
  decks: '{total, plural, one {# deck} other {# decks}}',
  startOne: 'Start one with “New deck”.',
  startOrShareOne: 'Start one with “New deck”, or open one of your own and choose “Share”.',
  showMoreDecks: 'Show more decks',
  searchAllDecks: 'Search all decks',
  aboutSearch: 'The search looks at titles, tags and the words on the cards.',
  noDeckMatches: 'No deck matches',
  clearSearch: 'Clear the search',
  theBinIsEmpty: 'The bin is empty',
  aboutColleagues: 'What they add or change in your schools’ collections will show here.',
  nothingFromColleaguesYet: 'Nothing from colleagues yet',
  noDecksHereYet: 'No decks here yet',

  order: 'Order',
  byDate: 'Last changed',
  byTitle: 'Title, A to Z',
  bestFirst: 'Best match first',
  showAs: 'Show as',
  tiles: 'Tiles',
  list: 'List',
  matchingCard: 'Card that matches',
  originalChanged: 'The original has changed',

  tickAll: 'Select all decks',
  tickNamed: 'Select {title}',
  untickAll: 'Clear the selection',
  tickedDecks: 'Selected decks',
  ticked: '{count, plural, one {# deck} other {# decks}} selected',
  cannotChange:
    '{count, plural, one {You can only read # selected deck. It will not be moved, tagged or deleted.} other {You can only read # selected decks. They will not be moved, tagged or deleted.}}',
  cannotMove:
    '{count, plural, one {# selected deck is borrowed. It will not be moved or deleted.} other {# selected decks are borrowed. They will not be moved or deleted.}}',
  playAsOne: 'Play as one',
  printEach: 'Print each',
  tags: 'Tags',
  export: 'Export',
  tagDecks: 'Tags of {count, plural, one {# deck} other {# decks}}',
  addTag: 'Add a tag',
  saveTags: 'Save tags',

  collectionTitle: 'Title',
  aboutCollectionTitle: 'A subject or a unit, such as “Unit 1”.',
  group: 'Group (optional)',
  aboutGroup: 'Such as “Year 7”. The library shows the collections of a group together.',
  collectionsIn: 'Collections in {group}',

  moreFor: 'More for {title}',
  makeCopy: 'Make a copy',
  shareInCollection: 'Share in a collection',
  delete: 'Delete',

  cards: '{count, plural, one {# card} other {# cards}}',
  deletedWhen: 'Deleted {when}',
  restore: 'Restore',
  restoreNamed: 'Restore {title}',
  print: 'Print',
  printNamed: 'Print {title}',

  copyDeck: 'Copy {count, plural, =1 {“{title}”} other {# decks}}',
  copyTo: 'Copy to',
  copy: 'Copy',
  moveDeck: 'Move {count, plural, =1 {“{title}”} other {# decks}}',
  moveTo: 'Move to',
  move: 'Move',
  shareIn: 'Share in',
  share: 'Share',
  myPrivateDecks: 'My private decks',
  onlyYou: 'Only you will see {count, plural, one {it} other {them}}.',
  borrowedFrom: 'Borrowed from {school}',
  copyToKeep:
    '{count, plural, one {To keep it too, put a copy there instead.} other {To keep them too, put copies there instead.}}',
  choosePlace: 'Choose a place',
  cancel: 'Cancel',
  giveItAway: 'Give {count, plural, one {it} other {them}} away',

  pasteList: 'Paste a list',
  pasteListDetail: 'From Excel, Word, Quizlet or Anki',
  chooseGame: 'Choose a game',
  chooseGameDetail: 'Flashcards, memory, bingo and more',
  printAndCut: 'Print and cut',
  printAndCutDetail: 'Every back lands behind its front',
  printYourFirstCards: 'Print your first cards',
  aboutFirstPrint:
    'Any word list makes a deck, and one deck makes every game. It takes about a minute.',

  filterByTag: 'Filter by tag',
  anyTag: 'Any tag',
  filterByLanguage: 'Filter by language',
  anyLanguage: 'Any language',
  filterByAuthor: 'Filter by author',
  anyAuthor: 'Any author',
  searchDecks: 'Search decks',
  searchPlaceholder: 'Search titles, tags and cards',

  privateDecks: 'Private decks',
  aboutPrivateDecks: 'Only you see these, until you share one in a collection.',
  changedByColleagues: 'Changed by colleagues',
  aboutChangedByColleagues: 'Decks that someone else edited last.',
  bin: 'Bin',
  aboutBin: 'Deleted decks wait here for 30 days.',
  library: 'Library',
  exportAll: 'Export all',
  newDeck: 'New deck',

  aboutMissingDeck: 'It may have been deleted, or it is not shared with you.',
  missingDeck: 'This deck is not here',
  goToLibrary: 'Go to the library',
  lookInBin: 'Look in the bin',

  shareDeck: 'Share {count, plural, =1 {“{title}”} other {# decks}}',
  nowhereToShare:
    'Colleagues share decks through a school’s collections, and you have none to add to yet. Join or start a school, make a collection there, and come back.',
  goToSchools: 'Go to schools',

  allDecks: 'All decks',
  private: 'Private',
  byColleagues: 'By colleagues',
  collectionsAndMore: 'Collections and more',
  numberBingo: 'Number bingo',
  peopleAndCollections: 'People and collections',
  shareWithColleagues: 'Share with colleagues',
  recentlyOpened: 'Recently opened',

  tryStarter: 'No list yet? Try a starter deck',

  copied: 'This is your copy.',
  movedTo: '{count, plural, =1 {Moved to “{title}”} other {Moved # decks to “{title}”}}',
  movedToPrivate:
    '{count, plural, =1 {Moved to your private decks} other {Moved # decks to your private decks}}',
  retagged: 'Changed the tags of {count, plural, one {# deck} other {# decks}}',
  undone: '{count, plural, one {The deck is as it was} other {# decks are as they were}}',
  notChanged:
    '{others, plural, =0 {“{title}” was not changed.} one {“{title}” and # other deck were not changed.} other {“{title}” and # other decks were not changed.}} {reason}',
  binned: '{count, plural, =1 {“{title}” is in the bin} other {# decks are in the bin}}',
  undo: 'Undo',
  restored:
    '{count, plural, =1 {“{title}” is back in the library} other {# decks are back in the library}}',
});
