import { defineTasks } from '../../platform/threads/define-tasks';

export const pictureTasks = defineTasks('pictures', {
  readPicture: () => import('./picture-tasks'),
  scalePicture: () => import('./picture-tasks'),
});
