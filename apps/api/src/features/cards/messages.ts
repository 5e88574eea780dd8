import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('cards', {
  idTaken: 'The ID of a new card is taken. Make another, or leave it out.',
});
