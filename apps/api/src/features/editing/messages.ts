import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('editing', {
  faceRefused: 'The {side, select, front {front} other {back}} of a card was not saved. {reason}',
  newFaceRefused:
    'The {side, select, front {front} other {back}} of a new card was not saved. {reason}',
  numberedFaceRefused:
    'The {side, select, front {front} other {back}} of card {number} was not saved. {reason}',
  faceTooLong:
    'It has {count, number} characters, and a face holds at most {most, number}. Shorten it.',
  pictureNotesTooLong:
    'The description and the credit of a picture hold at most {most, number} characters each.',
  textAndHtml: 'Give either its text or its html.',
  badCardId: 'The ID of a new card must be a lower-case UUID, or left out.',
  oneChange: 'Give exactly one of add, update, move and remove in each change.',
  cardChanged:
    'Someone else changed this card first, so nothing was saved. Look at their version and choose.',
  tooManyChanges: 'Send at most {most, number} changes at a time.',
  detailsChanged:
    'Someone else changed {details} first, so nothing was saved. Look at their version and choose.',
  copyTitle: '{title} (copy)',
  credit: '“{title}”',
  creditToMaker: '“{title}” by {maker}',
  creditToAuthorAndSchool: '“{title}” by {author}, {school}',
});
