import { defineTasks } from '../../platform/threads/define-tasks';

export const formulaTasks = defineTasks('formulas', {
  drawEach: () => import('./formula-tasks'),
});
