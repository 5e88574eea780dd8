import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('dealing', {
  cardCount: 'The number of cards must be a whole number, {least, number} or more.',
  seedLength:
    'The code (seed) must be 1 to {most, number} characters long. Leave it out to get a new one.',
  tooFewPairs:
    '{supply, select, chosen {This game needs {least, number} pairs or more, and the chosen cards have {available, plural, one {# usable pair} other {# usable pairs}}. Choose cards with a front and a back.} other {This game needs {least, number} pairs or more, and the deck has {available, plural, one {# usable pair} other {# usable pairs}}. Add cards with a front and a back.}}',
  fewerPairsThanAsked:
    '{supply, select, chosen {You asked for {asked}, but the chosen cards have {available, plural, one {# usable pair} other {# usable pairs}}. Choose {more} more, or use fewer.} other {You asked for {asked}, but the deck has {available, plural, one {# usable pair} other {# usable pairs}}. Add {more} more, or use fewer.}}',
  printHints: 'Print the hints',
  printReadings: 'Print the readings',
  useAll: 'Use all {available}',
});
