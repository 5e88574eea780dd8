import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('sentences', {
  name: 'sentence order',
  sentenceCount: 'The number of sentences must be a whole number, {least, number} or more.',
  makes: '{count, plural, one {# sentence} other {# sentences}} to put in order',
  makesPhrases:
    '{count, plural, one {# phrase} other {# phrases}} of two words; best with sentences',
  needsSentences: 'Needs cards with whole sentences',
  noSentences:
    '{supply, select, chosen {The chosen cards have no sentence to cut up on this side.} other {The deck has no sentence to cut up on this side.}} A sentence needs 2 to {most, number} words, and a formula counts as one word.',
  useSide: '{side, select, front {Use the fronts} other {Use the backs}}',
  fewerThanAsked:
    '{supply, select, chosen {You asked for {asked, number}, but the chosen cards have {available, plural, one {# sentence} other {# sentences}}.} other {You asked for {asked, number}, but the deck has {available, plural, one {# sentence} other {# sentences}}.}} Use fewer.',
  useAll: 'Use all {available, number}',
  leftOutShort:
    '{count, plural, one {# card is} other {# cards are}} left out because a sentence needs two different words, and a picture or a formula cannot be cut up: {rows}.',
  leftOutList:
    '{count, plural, one {# card is} other {# cards are}} left out because a list of meanings is not a sentence: {rows}. To use one, give it a capital letter and a full stop.',
  leftOutLong:
    '{count, plural, one {# card is} other {# cards are}} left out for having more than {most, number} words: {rows}.',
  checkedTiles:
    'The {tiles, number} tiles make {sentences, plural, one {# sentence} other {# sentences}}, with nothing lost or added.',
  checkedShuffled: 'No sentence is printed in its right order.',
  keyHeading: 'Sentence order: the sentences',
  keyAdvice: 'Each number is on the tiles of its sentence. Pupils may find another good order.',
  rulesTitle: 'Sentence order',
  players: 'For 1 or 2 players, working together',
  ruleGather: 'Find all the tiles that have the same number. They make one sentence.',
  ruleOrder: 'Put the words in the right order. Use every tile.',
  ruleRead: 'Read the sentence aloud, or write it down.',
  ruleNext: 'Go on to the next number, until every sentence is made.',
});
