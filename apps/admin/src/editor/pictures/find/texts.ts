import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('editor.findPictures', {
  findPictures: 'Find pictures',
  putOn: 'Side for the pictures',
  side: '{side, select, front {Front} other {Back}}',
  looking: 'Looking for pictures: {done, number} of {count, number} cards',
  found:
    'Found a picture for {found, number} of {count, plural, one {# card} other {# cards}}. Untick any that you do not want.',
  foundNone: 'No picture fits these words well. You can choose one for each card yourself.',
  showingPart:
    'These are cards {first, number} to {last, number} of the {count, number} without a picture.',
  nextCards: 'Show the next cards',
  nothingToDo: 'No card needs a picture',
  nothingToDoHelp:
    'This looks for pictures for cards that have words, but no picture or emoji yet.',
  arasaacFailed: 'ARASAAC did not answer well, so some of its pictures may be missing.',
  tryAgain: 'Try again',

  use: 'Use this picture for {words}: {description}',
  noPicture: 'No picture',
  change: 'Change',
  changeFor: 'Change the picture for {words}',
  choose: 'Choose',
  chooseFor: 'Choose a picture for {words}',
  fromDeck: 'From “{title}”',
  drawing: 'Drawing',
  pictogram: 'ARASAAC',

  search: 'Search with other words',
  pictures: 'Pictures',
  nothingFound: 'No picture by that name. Try a simpler word, or one in English.',

  cancel: 'Cancel',
  add: '{count, plural, =0 {Add pictures} one {Add # picture} other {Add # pictures}}',
  adding: 'Adding pictures: {done, number} of {count, number}',
  added:
    '{count, plural, =0 {No picture was added: the cards have changed.} one {# picture was added.} other {# pictures were added.}}',
  undo: 'Undo',
  notAdded: '{count, plural, one {# picture was} other {# pictures were}} not added. {reason}',
});
