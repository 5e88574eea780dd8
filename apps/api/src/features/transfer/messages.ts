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
  skippedEmpty: 'Skipped {count, plural, one {row} other {rows}} {rows}: empty.',
  skippedNothingInColumns:
    'Skipped {count, plural, one {row} other {rows}} {rows}: nothing in the chosen columns.',
  skippedImageOcclusion:
    'Skipped {count, plural, one {row} other {rows}} {rows}: an image occlusion, which cannot be printed.',
  skippedRepeats: 'Skipped {count, plural, one {row} other {rows}} {rows}: already in the deck.',
  andMore: '{named} and {more, number} more',
  picturesUnread: 'These pictures could not be read, so their cards lack them: {names}.',
});
