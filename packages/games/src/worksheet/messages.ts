import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('worksheet', {
  truncated: 'The text is cut short on {faces}. Shorten it, or use larger paper.',
  small: 'The text is very small on {faces}. Shorten it, or use larger paper.',
  blurred: 'The picture will look blurred on {faces}. Use a larger picture.',

  name: 'Name',
  date: 'Date',
  score: 'Score',
  outOf: '/ {count, number}',
  version: 'Version',
  answers: 'Answer key',
  forTeacher: 'For the teacher. It goes with the sheets that have the same code.',
});
