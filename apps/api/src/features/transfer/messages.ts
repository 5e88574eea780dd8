import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('transfer', {
  archiveTooLarge:
    'An archive holds up to {cards, number} cards, {textMegabytes, number} MB of text and {megabytes, number} MB in all, so that it can be imported again. Export a deck at a time, or split the deck.',
  fileTooLarge:
    'This file would be over {megabytes, number} MB, and could not be imported again. Export an archive instead.',
  tooMuchAtOnce: 'This file holds more cards or text than one import can take. Split it in parts.',
  deckAndCollection: 'Give deckId or collectionId, not both.',
  oneSource: 'Give exactly one of fileId, text and pictures.',
  skippedTitle: 'Skipped {count, plural, one {row} other {rows}} {rows}: a title above the list.',
  skippedHeading:
    'Skipped {count, plural, one {row} other {rows}} {rows}: the heading of a section.',
  skippedNote: 'Skipped {count, plural, one {row} other {rows}} {rows}: a note or a total.',
  skippedLeftOut: 'Skipped {count, plural, one {row} other {rows}} {rows}: left out by choice.',
  skippedHidden:
    'Skipped {count, plural, one {row} other {rows}} {rows}: hidden or filtered out in the sheet.',
  skippedEmpty: 'Skipped {count, plural, one {row} other {rows}} {rows}: empty.',
  skippedNothingInColumns:
    'Skipped {count, plural, one {row} other {rows}} {rows}: nothing in the chosen columns.',
  skippedImageOcclusion:
    'Skipped {count, plural, one {row} other {rows}} {rows}: an image occlusion, which cannot be printed.',
  skippedRepeats: 'Skipped {count, plural, one {row} other {rows}} {rows}: already in the deck.',
  skippedCopies:
    'Skipped {count, plural, one {row} other {rows}} {rows}: the same as an earlier row.',
  unclearRows:
    'It is not clear which card {count, plural, one {row {rows} means, so it is added as a new card} other {rows {rows} mean, so they are added as new cards}}. The cards like {count, plural, one {it} other {them}} stay as they are.',
  changedSincePreview:
    'Someone has changed these cards since the preview, so nothing was imported. Check the changes again.',
  htmlWithoutText: 'Give html only together with text.',
  decksOnce: 'Choose at least one deck, and each deck only once.',
  noSuchDeck: 'This list has no deck {index}. Counted from 0, its last is {last}.',
  negativeCount: 'Ask for 0 or more cards.',
  notPictures: 'These files are not pictures, so they make no cards: {names}.',
  andMore: '{named} and {more, number} more',
  picturesUnread: 'These pictures could not be read, so their cards have no picture: {names}.',
});
