import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('following', {
  noSource: 'This deck has no original that you can see, so there are no changes to take.',
  sourceChanged: 'The original has changed again, so nothing was taken. Look at the new changes.',
  copyChanged: 'Someone has just changed this copy, so nothing was taken. Look and choose again.',
  took: 'Took changes from the original: {changes}',
});
