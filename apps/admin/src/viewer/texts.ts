import { defineTexts } from '../language/define-texts';

export const texts = defineTexts('viewer', {
  stillSignedIn: 'You are still signed in. {reason}',
  someUnsaved: 'Some of your changes are not saved',
  aboutUnsaved:
    'They are only in this browser: the server cannot be reached, or a deck needs you to choose. Signing out removes them for ever.',
  discardAndSignOut: 'Discard and sign out',
  staySignedIn: 'Stay signed in',
});
