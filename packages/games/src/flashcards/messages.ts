import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('flashcards', {
  name: 'flashcards',
  leftOutEmpty:
    '{count, plural, one {# card is} other {# cards are}} left out for being empty: {rows}.',
  nothingToPrint:
    '{supply, select, chosen {There is nothing to print yet. Choose a card with something on it.} other {There is nothing to print yet. Add a card with something on it.}}',
  emptySide: 'No card has anything on that side.',
  printOtherSide: 'Print the other side',
  makes: '{count, plural, one {# double-sided card} other {# double-sided cards}}',
  makesOneSided: '{count, plural, one {# one-sided card} other {# one-sided cards}}',
  needsACard: 'Add a card to start',
  scanToPractise: 'Scan to practise',
  tooSmallForCode: 'These cards are too small for a QR code that can be scanned. Use bigger cards.',
  leaveCodeOff: 'Print without the QR code',
  checkedCards:
    '{count, plural, one {# card} other {# cards}} checked: each prints once, with its own back.',
  checkedOneSided: '{count, plural, one {# card} other {# cards}} checked: each prints once.',
  checkedDifferent: 'No two cards are the same.',
  checkedOneToOne: 'No two cards share a front or a back.',
});
