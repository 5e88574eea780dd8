import { defineTasks } from '../../../platform/threads/define-tasks';

export const printingTasks = defineTasks('printing', {
  plan: () => import('./print-tasks'),
  countSheets: () => import('./print-tasks'),
  drawPage: () => import('./print-tasks'),
  drawSheet: () => import('./print-tasks'),
  findWarnings: () => import('./print-tasks'),
  assessDecks: () => import('./suggestion-tasks'),
  suggestOptions: () => import('./suggestion-tasks'),
  findProblems: () => import('./fitness-tasks'),
  render: () => import('./render-task'),
  estimateRendering: () => import('./render-task'),
  renderCalibration: () => import('./calibration-task'),
});
