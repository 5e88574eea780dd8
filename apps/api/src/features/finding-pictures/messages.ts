import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('findingPictures', {
  tooManyCards: 'Ask about at most {most, number} cards at a time.',
  tooManyPictures: 'Store at most {most, number} pictures at a time.',
  searchTooLong: 'Search for at most {most, number} characters.',
  noSuchPicture: 'There is no such picture. Search again.',
  arasaacOff: 'ARASAAC is switched off on this server.',
  arasaacFailed: 'ARASAAC did not send the picture.',
});
