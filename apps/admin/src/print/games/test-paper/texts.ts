import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('print.games.test', {
  title: 'Test',
  description: 'Questions for your pupils, and the answers for you.',
  kind: 'How pupils answer',
  write: 'Write',
  choose: 'Choose',
  match: 'Match',
  ask: 'The questions show',
  questions: 'Questions',
  versions: 'Versions',
  kindIs:
    '{kind, select, WRITE {Written answers} CHOOSE {Four choices} other {Two columns to match}}',
  questionsOf:
    '{count, plural, one {# question} other {# questions}} from {side, select, FRONT {the fronts} BACK {the backs} other {both sides}}',
  versionCount: '{count, plural, one {# version} other {# versions}}',
});
