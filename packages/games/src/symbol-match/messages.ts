import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('symbolMatch', {
  name: 'symbol match',
  symbolsPerCard:
    'The number of symbols on a card must be a whole number, from {least, number} to {most, number}.',
  makes: '{cards} cards of {size}',
  needsWords:
    '{more, plural, one {# more word gives} other {# more words give}} {cards} cards of {size}',
  makesOrNext:
    '{cards} cards of {size}; {more, plural, one {# more word gives} other {# more words give}} {nextCards} cards of {nextSize}',
  leftOutNoRoom:
    '{count, plural, one {# card is} other {# cards are}} left out because {cards} cards of {size} have no room for more: {rows}.',
  leftOutUntilNext:
    '{count, plural, one {# card is} other {# cards are}} left out because {cards} cards of {size} have no room for more ({more, plural, one {# more word gives} other {# more words give}} {nextCards} cards of {nextSize}): {rows}.',
  noSuchPack:
    'No pack with {size} symbols a card can have exactly one match on every two cards. Choose {smaller} or {larger}.',
  tooFewSymbols:
    '{supply, select, chosen {Cards of {size} need {needed} different words or pictures, and the chosen cards have {symbols}. Choose {more} more.} other {Cards of {size} need {needed} different words or pictures, and the deck has {symbols}. Add {more} more.}}',
  tooFewSymbolsForSize:
    '{supply, select, chosen {Cards of {size} need {needed} different words or pictures, and the chosen cards have {symbols}. Choose {more} more, or make {cards} cards of {largest} now.} other {Cards of {size} need {needed} different words or pictures, and the deck has {symbols}. Add {more} more, or make {cards} cards of {largest} now.}}',
  useSize: 'Put {size} symbols on a card',
  tooManyCards:
    'With {size} symbols a card there are at most {count, plural, one {# card} other {# cards}}. For more, print several sets.',
  useCardCount: 'Print {count} cards',
  pair: '{one} with {other}',
  lookAlikes: 'In a hurry, players may confuse {pairs}.',
  rulesTitle: 'Symbol match',
  players: 'For 2 to 6 players',
  ruleStart: 'Give each player one card. Put the rest in a pile in the middle, face up.',
  ruleLook:
    '{side, select, MIXED {Everyone plays at once. Find the one thing on your card that means the same as one on the top card.} other {Everyone plays at once. Find the one thing that is on your card and on the top card.}}',
  ruleTake: 'The first to say it takes the top card, and puts it on top of their own.',
  ruleWin: 'When the pile is gone, the player with the most cards wins.',
  checkedShared: '{pairs, plural, one {# pair shares} other {# pairs share}} a symbol.',
  checkedOneShared:
    '{pairs, plural, one {# pair shares} other {# pairs share}} exactly one symbol.',
  checkedCards: 'Each of the {cards} cards has {size} different symbols.',
});
