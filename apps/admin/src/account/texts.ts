import { defineTexts } from '../language/define-texts';

export const texts = defineTexts('account', {
  account: 'Account',
  library: 'Library',

  readOnly: 'Read-only',
  fullAccess: 'Full access',
  made: 'made {when}',
  aboutNewToken:
    'Keep it as secret as a password. A program sends it in the header “Authorization: Bearer …”.',
  yourNewToken: 'Your new token',
  token: 'Token',
  newApiToken: 'New API token',
  createToken: 'Create token',
  tokenPurpose: 'What is it for?',
  aboutReadOnly: 'It can see all that you can, and change nothing.',
  apiTokens: 'API tokens',
  aboutTokens:
    'A token lets a script or another program use Deckwright as you. Most teachers need none.',
  newToken: 'New token',
  revoke: 'Delete token',
  revokeNamed: 'Delete token {name}',
  askRevoke: 'Delete the token {name}?',
  afterRevoking: 'Any program that uses it stops working at once.',

  currentPassword: 'Current password',

  leaving: 'Leaving',
  aboutLeaving:
    'Deleting your account deletes your private decks. Decks in a school’s collections stay there, without your name.',
  deleteAccount: 'Delete account',
  askDelete: 'Delete your account?',
  deleteForGood: 'Delete for ever',
  beforeDeleting: 'This cannot be undone. First export any private decks that you want to keep.',

  email: 'Email',
  password: 'Password',
  changePassword: 'Change password',
  setPassword: 'Set a password',
  changeName: 'Change name',
  save: 'Save',
  name: 'Name',
  aboutName: 'As your colleagues see it.',
  changeEmail: 'Change email',
  noPassword: 'You have none.',
  passwordSaved: 'Your password is saved, and you are signed out everywhere else.',
  newPassword: 'New password',
  you: 'You',

  language: 'Language',
  languageOfApp: 'For your screens and emails',
  browserLanguage: 'The same as my browser',
  aboutTranslations:
    'The translations from English were made by an AI model, and may have mistakes.',
  linkFailed:
    'That was not linked. It may have been cancelled, or be linked to another account here.',

  aProgram: 'A program',
  device: '{browser} on {system}',

  newEmail: 'New email',
  aboutNewEmail: 'Check it well: from now on it is the address to sign in with.',

  isLinked: 'Linked. You can sign in with it.',
  isNotLinked: 'Link it to sign in with it.',
  unlink: 'Unlink',
  unlinkNamed: 'Unlink {name}',
  askUnlink: 'Unlink {name}?',
  afterUnlinking: 'It will no longer sign you in, so be sure that you know your other way in.',
  link: 'Link',
  linkNamed: 'Link {name}',

  signedInFrom: 'Signed in {when} from {ipAddress}',
  signedIn: 'Signed in {when}',
  signIns: 'Where you are signed in',
  signOutEverywhereElse: 'Sign out everywhere else',
  thisBrowser: 'This browser',
  signOut: 'Sign out',
  signOutNamed: 'Sign out {name}',
});
