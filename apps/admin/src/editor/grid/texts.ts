import { defineTexts } from '../../language/define-texts';

export const texts = defineTexts('editor.grid', {
  cards: 'Cards',

  tooLong:
    'Shorten the {side, select, front {front} other {back}} to {count, plural, one {# character} other {# characters}}, so that it can be saved.',
  tooMuchFormatting:
    'Use less formatting on the {side, select, front {front} other {back}}, so that it can be saved.',
  selectCard: 'Select card {number}',
  newCard: 'New card',

  theyRemoved:
    '<bdi>{who, select, unknown {Someone} self {Another window of yours} other {{name}}}</bdi> deleted this card while you were working on it.',
  theyChanged:
    '<bdi>{who, select, unknown {Someone} self {Another window of yours} other {{name}}}</bdi> changed this card just before you deleted it.',
  keepCard: 'Keep the card',
  letItGo: 'Leave it deleted',
  deleteAnyway: 'Delete it anyway',
  faceChanged:
    '<bdi>{who, select, unknown {Someone} self {Another window of yours} other {{name}}}</bdi> changed this {side, select, front {front} other {back}} at the same time. Which should stay?',

  pictureOn:
    'Picture on the {side, select, front {front} other {back}} of {number, select, new {new card} other {card {number}}}',
  describedPictureOn:
    'Picture on the {side, select, front {front} other {back}} of {number, select, new {new card} other {card {number}}}: {description}',
  pictureOnItsWay:
    'Picture on its way to the {side, select, front {front} other {back}} of {number, select, new {new card} other {card {number}}}',
  addPictureTo:
    'Add a picture or emoji to the {side, select, front {front} other {back}} of {number, select, new {new card} other {card {number}}}',
  textOf:
    '{side, select, front {Front} other {Back}} of {number, select, new {new card} other {card {number}}}',
  newSide: 'New {side, select, front {front} other {back}}',
  hintOf:
    '{side, select, front {Front} other {Back}} hint of {number, select, new {new card} other {card {number}}}',
  hint: 'Hint',

  match: '{number} of {total}',
  noMatch: 'None',
  findInThisDeck: 'Find in this deck',
  find: 'Find',

  moveKeys: 'Tab, Enter, arrows',
  moveMeaning: 'Move about. Typing then replaces the text.',
  editKeys: 'F2',
  editMeaning: 'Edit the text without replacing it',
  newLineKeys: 'Shift + Enter',
  newLineMeaning: 'Start a new line on the card',
  pasteKeys: 'Ctrl + V',
  pasteMeaning: 'Paste a picture, or columns: front, back, then their hints',
  pictureKeys: 'Ctrl + E',
  pictureMeaning: 'Add a picture or an emoji',
  insertKeys: 'Ctrl + Enter',
  insertCard: 'Insert a card below',
  styleKeys: 'Ctrl + B, I, U',
  styleMeaning: 'Bold, italic, underline',
  shiftKeys: 'Ctrl + . and Ctrl + ,',
  shiftMeaning: 'Raised and lowered text',
  formulaKeys: 'Ctrl + M',
  formulaMeaning: 'Write a formula, or change the selected one',
  readingKeys: 'Ctrl + K',
  readingMeaning: 'Put a reading above the selected text',
  clearKeys: 'Ctrl + \\',
  clearMeaning: 'Clear formatting',
  barKeys: 'Alt + F10',
  barMeaning: 'Go to the formatting buttons',
  cellKeys: 'Shift + arrows, Ctrl + click',
  cellMeaning: 'Select cells, to format, copy or empty them',
  selectKeys: 'Esc, then Shift + ↑ ↓',
  selectMeaning: 'Select whole cards. Shift + Space does the same for selected cells.',
  nudgeKeys: 'Alt + ↑ ↓',
  nudgeMeaning: 'Move cards',
  undoKeys: 'Ctrl + Z, Ctrl + Y',
  undoMeaning: 'Undo and redo',
  stopKeys: 'Esc',
  stopMeaning: 'Stop typing. Until then, or a click, the keys pass over cards that colleagues add.',
  leaveKeys: 'Esc, then Tab',
  leaveMeaning: 'Go to the buttons of a card, or leave the table',
  macKeys: 'On a Mac',
  macMeaning: 'Use ⌘ for Ctrl, and ⌥ for Alt',
  firstCard:
    'Type your first card above, paste two columns from a spreadsheet, or drop pictures on the row.',
  suitsSorting:
    'Many cards have the same {side, select, front {front} other {back}}. That is right for a card sort, but not for games with pairs, such as memory.',
  addList: 'Add a list or file',
  keyboardShortcuts: 'Keyboard shortcuts',

  side: '{side, select, front {Front} other {Back}}',
  languageOf: 'Language of the {side, select, front {fronts} other {backs}}',
  selectSide: 'Select every {side, select, front {front} other {back}}',
  selectAllCards: 'Select all cards',
  language: 'Language',
  notSet: 'Not set',

  toSettle: '{count, number} to decide',
  toCheck: '{count, number} to check',

  splitPairs: 'Split into front and back',
  allOnOneCard: 'Put all on one card',
  pasted: '{count, plural, one {# row} other {# rows}} pasted',
  showAsFormulas: 'Show as formulas',
  formulaLost: 'A formula could not be pasted. Look for [?], and write it again there.',
  raisedTextLost:
    'LibreOffice Calc does not copy raised or lowered text, so 10³ becomes 103. Check what you pasted, or import the file instead.',
  tooFewSelected:
    'Nothing was pasted, because it needs {count, plural, one {# card} other {# cards}}. Select that many, or clear the selection.',
  columnsCut:
    'Some columns had no place to go. To choose columns, use “Add cards from a list or file” in the deck’s menu.',
  changedSincePaste: 'The deck has changed since. Undo the paste, and paste it again.',

  addHint: 'Add a hint',

  deleted: '{count, plural, one {# card} other {# cards}} deleted',
  undo: 'Undo',

  saved: 'Saved',
  saving: 'Saving…',
  notSaved: 'Not saved',
  notSavedYet: 'Not saved yet',
  offline: 'Offline',
  saveStatus: 'Saving',

  sortUp: 'Sort by {side, select, front {front} other {back}}, A to Z',
  sortDown: 'Sort by {side, select, front {front} other {back}}, Z to A',
  selected: '{count, number} selected',
  cellsSelected: '{count, plural, one {# cell} other {# cells}}',
  onlySide: 'Only the {side, select, front {fronts} other {backs}}',
  redo: 'Redo',
  picture: 'Picture',
  arrange: 'Arrange',
  swapAll: 'Swap all fronts and backs',
  hints: 'Hints',
  clearSelection: 'Clear the selection',
  moveUp: 'Move up',
  moveDown: 'Move down',
  swapSides: 'Swap sides',
  delete: 'Delete',
  deleteCards: 'Delete the cards',

  copied: '{count, plural, one {# card} other {# cards}} copied',
  cellsCopied: '{count, plural, one {# cell} other {# cells}} copied',
  copiedWithoutPictures: 'Copied without pictures. To move cards, drag them.',
});
