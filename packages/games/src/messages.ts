import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('games', {
  chooseOneGame: 'Choose exactly one game: {names}.',
  chooseDeck: 'Choose a deck for this game.',
  setCount: 'The number of sets must be a whole number, {least, number} or more.',
  tooManySets:
    'One print holds at most {most, number} sets, and this would be {asked, number}. Print fewer at a time.',
  tooManyCards:
    'One print holds at most {most, number} cards, and this would be {asked, number}. Print fewer sets or fewer cards.',
  countedOnce:
    '{count, plural, one {# card is in an earlier deck too, and is used} other {# cards are in an earlier deck too, and are used}} only once.',
  setsAreCopies: 'The {sets, number} sets are copies of each other, and these checks are of one.',
  cardsClash:
    '{count, plural, one {# card} other {# cards}} share a side: fix them or leave some out',
  /** What a job of the first release said, which was stored in English. */
  recorded: '{text}',
});
