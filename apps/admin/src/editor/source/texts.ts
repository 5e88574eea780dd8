import { defineTexts } from '../../language/define-texts';

export const texts = defineTexts('source', {
  changed: 'The original, “{title}”, has changed.',
  seeChanges: 'See the changes',
  saveFirst: 'Your latest changes are not saved yet. Try again when they are.',

  changesIn: 'Changes in the original',
  ownWorkStays: 'Your own changes stay. You can take this step back in History.',
  nothingNew: 'Your copy already has these changes.',
  bothChanged: 'Changed in both: {count, number}',
  onlyThere: 'Changed in the original: {count, number}',
  newLanguages: 'The languages become {front} on the front and {back} on the back.',
  noLanguage: 'none',
  added: 'New card',
  edited: 'Changed',
  removed: 'Deleted',
  whichVersion: 'Which version do you want?',
  keepMine: 'Keep mine',
  takeOriginal: 'Take the original’s',
  noCard: 'No card: it was deleted',
  showMore: 'Show more',
  take: 'Take the changes',
  ok: 'OK',
  later: 'Not now',
  taken: 'Your copy is up to date',
  undo: 'Undo',

  stopFollowing: 'Stop showing changes',
  askStopFollowing: 'Stop showing changes?',
  aboutStopping:
    'This copy stays as it is, and will never show or take changes from the original again. You cannot undo this.',
});
