import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('loop', {
  name: 'loop cards',
  soundAlike:
    'Rows {rows} sound the same when read aloud, so loop cards would have two right answers.',
  makes: 'A loop of {count, plural, one {# card} other {# cards}}',
  makesTooFew:
    '{count, plural, one {# card} other {# cards}}; {more, plural, one {# more pair gives} other {# more pairs give}} every pupil one',
  answerPhrase: 'I have…',
  questionPhrase: 'Who has…?',
  rulesTitle: 'Loop cards',
  players: 'For the whole class',
  ruleShare: 'Give out every card. If there are more cards than pupils, some take two.',
  ruleStart: 'The pupil with the start card reads out the question at the bottom.',
  ruleAnswer:
    'Whoever has the answer at the top of their card says it, and then reads out their own question.',
  ruleLoopEnd: 'The game ends when it comes back to the start card. Time it, and try again!',
  ruleLineEnd: 'The game ends at the finish card. Time it, and try again!',
  keyHeading: 'Loop cards: the order',
  keyAdvice:
    'Each question and its answer, from the start card. The last answer is on the start card.',
});
