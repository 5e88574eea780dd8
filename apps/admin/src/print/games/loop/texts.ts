import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('print.games.loop', {
  title: 'Loop cards',
  description: '“I have… Who has…?”, round the class.',
  cards: 'Cards',
  answerPhrase: 'Answer phrase',
  questionPhrase: 'Question phrase',
  pupils: '{count, plural, one {# pupil} other {# pupils}}',
  phrases: '“{answer} {question}”',
});
