import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('reading', {
  namedColumn: '“{name}”',
  numberedColumn: 'column {number}',
  rowIsTheHeader: 'Row {row} may be the names of the columns, and not a card.',
  rowIsACard: 'Row {row} may be a card, and not the names of the columns.',
  otherSides: 'The front may be {front}, and the back {back}.',
  oneCardInARow: 'Each row may be one card, and not several cards side by side.',
  otherSeparator: 'The two sides may be divided by “{separator}”.',
  tabSeparator: 'The two sides may be divided by a tab.',
  spaceSeparator: 'The two sides may be divided by a space.',
  noSeparator: 'Each line may be a front, with no back.',
  sidesOnLines: 'Each back may be on the line below its front.',
  otherEncoding: 'Some letters may be wrong, if the file was saved as “{encoding}”.',
  unsure: 'This list can be read in two ways. {other} Check the cards.',
  readOtherWay: 'Read it the other way',
  keepReading: 'Keep these cards',
  columnsLeftOut:
    '{count, plural, one {One column is} other {# columns are}} on no card: {columns}.',
  useAsFront: 'Use {column} as the front',
  useAsBack: 'Use {column} as the back',
  useAsFrontHint: 'Use {column} as the front’s hint',
  useAsBackHint: 'Use {column} as the back’s hint',
  emptyFronts:
    '{count, plural, one {One card} other {# cards}} of {total, number} will have an empty front. The first is in row {row}.',
  emptyBacks:
    '{count, plural, one {One card} other {# cards}} of {total, number} will have an empty back. The first is in row {row}.',
  missingPictures:
    '{count, plural, one {A picture is} other {# pictures are}} not in this list, and will be on no card. The first is “{name}”, in row {row}.',
  drawingsLeftOut:
    'This sheet has pictures or drawings, such as drawn formulas. They will be on no card. You can add them in the editor.',
  raisedTextLost:
    'LibreOffice Calc does not copy raised or lowered text, so 10³ becomes 103. If your list has such text, import the file instead.',
  cellsWithoutValue:
    '{count, plural, one {A cell has} other {# cells have}} a formula with no value. The first is in row {row}. Open the file in your spreadsheet program, check the formulas and save it again.',
  lostFormulas:
    '{count, plural, one {A formula} other {# formulas}} could not be read, and will show as [?]. The first is in row {row}.',
  looksLikeTex:
    '{count, plural, one {One card has} other {# cards have}} text that looks like a formula in TeX. The first is in row {row}.',
  convertTex: 'Turn it into formulas',
});
