import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('signIn', {
  signUpClosed: 'Sign-up is closed. Ask your school for an invitation link.',
  needsSetupLink: 'The first account needs the link that Deckwright printed when it started.',
  emailMissing: 'Type your email address.',
  passwordMissing: 'Type your password.',
  choosePassword: 'Choose a password.',
  passwordTooShort: 'A password needs at least {least, number} characters.',
  passwordTooLong: 'A password can have at most {most, number} characters.',
  passwordJustChanged: 'This password has just been changed. Use the new one.',
  signInAfresh:
    'To show that it is you, sign out and in again, and do this within {minutes, plural, one {a minute} other {# minutes}}.',
  notYourPassword: 'That is not your current password. Type it again.',
  signedOut: 'Sign in to do this.',
  resetLinkUnusable: 'This link has been used, was stopped or is too old. Ask for a new one.',
  providerSilent: 'That sign-in service is not answering. Try again later, or use your password.',
  providerMissing: 'Name a provider.',
  sendsNoMail:
    'This installation sends no mail. Ask whoever runs it for a link to reset your password.',
  resetSubject: 'Choose a new Deckwright password',
  resetBody:
    'To choose a new password for Deckwright, open this link within an hour:\n\n{link}\n\nIf you did not ask for it, you need do nothing. Your password stays as it is.',
  singleSignOn: 'single sign-on',
  invalidEmail: 'Invalid email',
  wrongEmailOrPassword: 'Invalid email or password',
  addressTaken: 'User already exists. Use another email.',
  accountNotMade: 'Failed to create user',
  signInNotMade: 'Failed to create session',
  unknownProvider: 'Provider not found',
});
