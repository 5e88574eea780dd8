import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('request', {
  signIn: 'Sign in to do this.',
  readOnlyToken: 'This token is read-only. Use a full one to make changes.',
  notByToken: 'An API token cannot do this. Sign in instead.',
  operatorsOnly: 'Only whoever runs this installation may do that.',
  tooCostly: 'This request asks for too much at once. Use smaller pages, or several requests.',
  tooFrequent: 'Too many requests. Wait a few seconds, and try again.',
  withdrawn: 'The request was cancelled.',
  unstorable:
    'The text at "{path}" holds a NUL or half of a character, which cannot be stored. Type that part again.',
  item: 'number {number}',
  within: '{outer} › {inner}',
});
