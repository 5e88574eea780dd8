import { defineTexts } from '../language/define-texts';

export const texts = defineTexts('shell', {
  deckwrightLibrary: 'Deckwright library',
  accountMenu: 'Account menu: {name}',
  help: 'Help',
  schools: 'Schools',
  account: 'Account',
  thisInstallation: 'This installation',
  apiExplorer: 'API explorer',
  signOut: 'Sign out',
  skipToContent: 'Skip to content',
  needsChoice:
    'Some of your changes to “<bdi>{title}</bdi>” are not saved, and need you to choose.',
  unsavedChanges: 'Unsaved changes',
  seeChanges: 'See the changes',
});
