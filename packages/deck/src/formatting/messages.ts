import { defineMessages } from '../wording/define-messages';

export const { say, catalogue } = defineMessages('formatting', {
  notClosed: 'Its tag “{tag}” is not closed in the right place.',
  unfinished: 'It ends inside a tag. To show a less-than sign, write “&lt;”.',
  tooDeep: 'Its tags lie more than {most, number} deep inside one another.',
  shiftedTooOften:
    'Its text is raised or lowered more than {most, number} times over. Use a formula.',
  tooLong: 'Its formatting takes more than {most, number} characters. Use less of it.',
});
