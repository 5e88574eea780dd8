import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('layout', {
  choosePaper: 'Choose one of these as the paper: {names}.',
  chooseCardSize: 'Choose one of these as the card size: {names}.',
  choosePacking: 'Choose one of these as the packing: {names}.',
  chooseDuplex: 'Choose one of these as the way to print backs: {names}.',
  chooseTypeface: 'Choose one of these as the typeface: {names}.',
  chooseStyle: 'Choose one of these as the card style: {names}.',
  cardWidthRange: 'The card width must be between {min, number} and {max, number} mm.',
  cardHeightRange: 'The card height must be between {min, number} and {max, number} mm.',
  gutterRange: 'The gap between cards must be between {min, number} and {max, number} mm.',
  marginRange: 'The margin must be between {min, number} and {max, number} mm.',
  bleedRange: 'The bleed must be between {min, number} and {max, number} mm.',
  offsetXRange:
    'The sideways offset of the backs must be between {min, number} and {max, number} mm.',
  offsetYRange:
    'The downward offset of the backs must be between {min, number} and {max, number} mm.',
  fontSizeRange: 'The font size must be a whole number from {min, number} to {max, number}.',
  languageTag: 'Give the language as a tag, such as en or pt-BR.',
  noSheets: 'Choose one sheet or more, counting from 1.',
  halfASize: 'A custom card size needs both a width and a height.',

  noSuchPage: 'Choose a page from 1 to {last}.',
  noSuchSheets: 'Choose sheets from 1 to {last}.',
  cardTooLarge:
    'A card of {width, number} × {height, number} mm, with {packing, select, GRID {a gap} other {a margin}} of {space, number} mm{bleed, plural, =0 {} other { and a bleed of # mm}}{folded, select, yes { and its back beside it} other {}}, does not fit on {paper} paper ({paperWidth, number} × {paperHeight, number} mm). Choose a smaller card, less space around it, or larger paper.',
  rowTooTall:
    'One line is taller than the page. Shorten it, or use a smaller font or larger paper.',
  backsOffPage:
    'Moved by the printer’s offset, the backs would run {length, number} mm off the page. Check the offset, or leave a wider margin.',
  nearEdge:
    'The outer cuts are {length, number} mm from the edge of the paper. Most printers leave {blank, number} mm blank, so those lines may not print.',
  keepMargin: 'Keep a margin of {margin, number} mm',
  character: '“{character}” ({code})',
  unseenCharacter: '{code}',

  credits: 'Pictures: {credits}',
  fullSize: 'Print at 100%',
  code: 'Code {seed}',
  ruler: '{length, number} mm',
  flipLongEdge: 'Flip on long edge',
  flipShortEdge: 'Flip on short edge',
  fold: 'Fold on the dotted line',
  feedOneBack: 'Print page 1, flip on long edge, feed back from sheet {sheet}, print page 2',
  feedBack:
    'Print pages 1–{lastFront}, flip on long edge, feed back from sheet {sheet}, print pages {firstBack}–{lastBack}',
  sheet: 'Sheet {sheet} of {count}',
  sheetSide: 'Sheet {sheet} of {count}, {side, select, front {front} other {back}}',

  calibration: 'Printer calibration',
  calibrationFront: 'Printer calibration: front',
  calibrationByHand: 'Print page 1, flip on long edge, feed the sheet back, and print page 2.',
  calibrationLongEdge: 'Print on both sides. Flip on long edge.',
  calibrationShortEdge: 'Print on both sides. Flip on short edge.',
  calibrationPaper: 'Print at 100%, on thin paper, from the tray that you use for cards.',
  calibrationRuler: 'Check the ruler below, then turn the sheet over.',
  calibrationBack: 'Printer calibration: back',
  calibrationHold: 'Hold the sheet up to a light, this side towards you and these words upright.',
  calibrationRead: 'Read where the lines on the other side cross the two scales.',
  calibrationEnter: 'Enter both numbers, with their signs, as the offset of the backs.',
  scaleX: 'X (right)',
  scaleY: 'Y (down)',
  readingX: 'X = ________ mm',
  readingY: 'Y = ________ mm',
});
