import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('accounts', {
  tokenNameEmpty: "The token's name cannot be empty.",
  tokenNameTooLong: "The token's name can have at most {most, number} characters.",
  tooManyTokens: 'You have {count, plural, one {# token} other {# tokens}}. Delete one first.',
  addressTooLong: 'This address is too long.',
  notAnAddress: 'This does not look like an email address.',
  addressTaken: 'Another account already has this address.',
  addressChangedSubject: 'Your Deckwright address has changed',
  addressChangedBody:
    'The account at {origin} that had this address now has another.\n\nIf it is yours, and you did not ask for that, tell whoever runs Deckwright for your school.',
  unknownLanguage: 'Choose one of these as the language: {names}.',
  onlyWayIn: 'This is your only way to sign in. Set a password first.',
  lastOperator: 'Somebody must run this installation. Make someone else an operator first.',
});
