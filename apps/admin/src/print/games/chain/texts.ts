import { defineTexts } from '../../../language/define-texts';

export const texts = defineTexts('print.games.chain', {
  startToFinish: 'From Start to Finish',
  startToFinishUse: 'A line with two ends, in place of a loop.',
  startLabel: 'First card says',
  finishLabel: 'Last card says',
});
