import { defineTexts } from '../language/define-texts';

export const texts = defineTexts('help', {
  help: 'Help',
  library: 'Library',
  onlyInEnglish: 'This guide is only in English.',
});
