import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('chain', {
  needsPairs: '{more, plural, one {# more pair gives} other {# more pairs give}} a loop',
  longPhrase: 'Keep each phrase to {most, number} characters.',
  fewerCardsThanAsked:
    'You asked for {asked, number} cards, but {pairs, plural, one {# pair makes} other {# pairs make}} only {most, number} from start to finish. Use more pairs, or fewer cards.',
  useAllCards: 'Use all {most, number}',
  startLabel: 'Start',
  finishLabel: 'Finish',
  keyAdviceForLine: 'Each question and its answer, from the start to the finish.',
  checkedLoop:
    'Following the questions visits all {count, plural, one {# card} other {# cards}} once and returns to the start.',
  checkedLine:
    'Following the questions from the start visits all {count, plural, one {# card} other {# cards}} once and ends at the finish.',
  checkedKey: 'The key gives the questions and their answers in order.',
  checkedOneAnswer: 'Every question has exactly one answer, and the key gives them in order.',
});
