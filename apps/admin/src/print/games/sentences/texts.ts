import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('print.games.sentences', {
  title: 'Sentence order',
  description: 'Put the words of each sentence back in order.',
  side: 'Cut up',
  sentences: 'Sentences',
  sentenceCount:
    '{count, plural, one {# sentence} other {# sentences}} from {side, select, FRONT {the fronts} BACK {the backs} other {both sides}}',
  first: 'We',
  second: 'can',
  third: 'read.',
});
