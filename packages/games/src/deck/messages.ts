import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('rows', {
  more: '{count, number} more',
  picture: 'a picture',
  empty: 'empty',
  quoted: '“{words}”',
  quotedStart: '“{words}…”',
  row: 'row {row} ({face})',
  rowWithBoth: 'row {row} ({front} / {back})',
  rowOfDeck: 'row {row} of “{title}” ({face})',
  rowOfDeckWithBoth: 'row {row} of “{title}” ({front} / {back})',
  groups: '{earlier}; {next}',
  moreGroups: '{groups}; and {count} more',
  noneChosen: 'Choose at least one card to print.',
  chosenGone:
    'The deck no longer has {count, plural, one {# card} other {# cards}} of those chosen. Choose again.',
  leftOutLacking:
    '{count, plural, one {# card is} other {# cards are}} left out because {side, select, front {the front} back {the back} other {the front or the back}} is empty: {rows}.',
  leftOutRepeating:
    '{count, plural, one {# card is} other {# cards are}} left out for repeating an earlier one: {rows}.',
  sharedSide: 'Rows {rows} share a front or a back, so a game would have two right answers.',
  clashesKept: 'Some cards share a side, and all of them print: {groups}.',
  clashesRefused:
    'Some cards share a side, so there would be two right answers: {groups}. Give each a hint that tells them apart, or keep only the first of each.',
  keepFirst: 'Keep only the first of each',
  keepAll: 'Print them all anyway',
  equalNumbers:
    'One number is written in different ways, so pupils may find two right answers: {faces}.',
});
