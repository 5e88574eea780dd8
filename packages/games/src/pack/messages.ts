import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('pack', {
  aboutDeck: '“{title}”: {sentence}',
  sentences: '{list}',
  moreDecks: '{count, plural, one {# more deck} other {# more decks}} cannot make this either.',
  leaveOutDeck: 'Leave out “{title}”',
  leaveOutDecks: 'Leave out these {count, number} decks',
  fewerCards: 'It does not have enough cards for {asked, number}, so it uses {count, number}.',
  makes: 'One for each of {count, plural, one {# deck} other {# decks}}',
  someCannot: '{count, number} of the {all, number} decks cannot make this',
});
