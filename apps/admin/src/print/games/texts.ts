import { defineTexts } from '../../language/define-texts';

export const texts = defineTexts('print.games', {
  key: 'Answer key',
  keyPage: 'Answer key, page {number}',
  printKey: 'Print answer key',
  downloadKey: 'Download answer key',
  downloadKeyAsPdf: 'Download answer key as PDF',
  needsDeck:
    'For bingo with words or pictures, and for the other games, <link>choose a deck</link>.',
  game: 'Game',
  group: '{group, select, CARDS {Cards} GAMES {Games} other {Worksheets}}',
  pupils: 'Pupils',
  anyNumber: 'Any',
});
