import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('drawing', {
  tooManyPages:
    'One print holds at most {most, number} pages, and this would be {asked, number}. Use smaller cards, or fewer.',
  characterIn: '{character} in {face}',
  unprintable: 'No font here can print {characters}. Replace or remove it.',
  badFormula: 'A formula on {face} cannot be printed. {reason}',
  badFormulas:
    'A formula on {face} cannot be printed. {reason} Then check the formulas on {others}.',
  truncated: 'The text is cut short on {faces}. Shorten it, or use a bigger card.',
  small:
    'The text is smaller than {points, number} pt on {faces}. Shorten it, or use a bigger card.',
  blurred: 'The picture will look blurred on {faces}. Use a larger picture, or a smaller card.',
  useRoundCards: 'Use {diameter, number} mm cards',
  useCards: 'Use {width, number} × {height, number} mm cards',
  howToPlay: 'How to play',
  keyTitle: '{title}: key',
  page: 'Page {page} of {count}',
  code: 'Code {seed}',
});
