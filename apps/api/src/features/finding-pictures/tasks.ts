import { defineTasks } from '../../platform/threads/define-tasks';

export const findingTasks = defineTasks('findingPictures', {
  paintDrawing: () => import('./paint-drawing'),
});
