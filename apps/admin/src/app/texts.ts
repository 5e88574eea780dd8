import { defineTexts } from '../language/define-texts';

export const texts = defineTexts('app', {
  aboutNotFound: 'The link may have been cut short when it was copied.',
  notFound: 'There is no such page',
  goToLibrary: 'Go to the library',

  library: 'Library',
  account: 'Account',
  deck: 'Deck',
  explorer: 'API explorer',
  forgotPassword: 'Forgotten password',
  help: 'Help',
  installation: 'This installation',
  join: 'Join a school',
  import: 'Bring in a list',
  practice: 'Practice',
  whiteboard: 'Whiteboard',
  print: 'Print',
  resetPassword: 'Choose a new password',
  school: 'School',
  schools: 'Schools',
  signIn: 'Sign in',
  signUp: 'Create an account',
  description: 'Decks for schools, printed as flashcards and card games',
});
