import { defineMessages } from '../../wording/define-messages';

export const { say, catalogue } = defineMessages('foreignText', {
  tooComplex: 'This text is too large or too complex to read. Take a smaller part of it.',
});
