import { defineTexts } from '../language/define-texts';

export const texts = defineTexts('passwordReset', {
  forgotPassword: 'Forgot your password?',
  backToSignIn: 'Back to sign-in',
  sendItAgain: 'Send it again',
  sendMeLink: 'Send me a link',
  email: 'Email',
  linkSent: 'If {sentTo} has an account, a link is on its way. It works for an hour.',
  askOperator: 'Ask whoever runs Deckwright here for a link with which to choose a new one.',
  ifOperator: 'If that is you, run “deckwright reset-password” with your address on the server.',

  linkEnded: 'This link no longer works',
  aboutEndedLink: 'It has been used, was stopped or is too old.',
  getNewLink: 'Get a new link',
  chooseNewPassword: 'Choose a new password',
  aboutNewPassword:
    'It becomes the only way into your account: other sign-ins end, and any API tokens and linked providers are removed.',
  saveAndSignIn: 'Save and sign in',
  newPassword: 'New password',
});
