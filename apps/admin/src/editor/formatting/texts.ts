import { defineTexts } from '../../language/define-texts';

export const texts = defineTexts('editor.formatting', {
  formatting: 'Formatting',
  bold: 'Bold',
  italic: 'Italic',
  underline: 'Underline',
  raised: 'Raised text',
  lowered: 'Lowered text',
  formula: 'Formula',
  clearFormatting: 'Clear formatting',

  colour: 'Text colour',
  red: 'Red',
  orange: 'Orange',
  green: 'Green',
  blue: 'Blue',
  purple: 'Purple',
  pink: 'Pink',
  noColour: 'No colour',

  offers: 'More for this text',
  showAsFormula: 'Show as a formula',
  addToneMarks: 'Add tone marks',
  letters: 'Special letters',
  capitals: 'Capital letters',

  reading: 'Reading above the text',
  howItIsRead: 'How it is read',
  readingHelp: 'To give each character its own reading, put spaces between the readings.',
  removeReading: 'Remove the reading',
  selectForReading: 'First select the characters that get the reading. They must be on one line.',
});
