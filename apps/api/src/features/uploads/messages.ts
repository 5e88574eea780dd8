import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('uploads', {
  noSuchList: 'There is no such uploaded list. Upload the file again.',
  tooLarge: 'This is too large: the limit is {megabytes, number} MB.',
  brokeOff: 'The upload stopped before the end.',
  empty: 'This file is empty.',
  tooManyWaiting:
    'Uploads that no deck uses yet may take up {megabytes, number} MB. Put them in a deck, or wait until they are cleared.',
});
