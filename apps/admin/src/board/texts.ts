import { defineTexts } from '../language/define-texts';

export const texts = defineTexts('board', {
  callOnScreen: 'Call on the whiteboard',
  keyOnScreen: 'Show the answers on screen',
});
