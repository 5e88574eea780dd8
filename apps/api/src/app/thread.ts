import { findingTasks } from '../features/finding-pictures/tasks';
import { formulaTasks } from '../features/formulas/tasks';
import { printingTasks } from '../features/printing/tasks/tasks';
import { transferTasks } from '../features/transfer/tasks';
import { pictureTasks } from '../features/uploads/tasks';
import type { Task } from '../platform/threads/define-tasks';
import { serveTasks } from '../platform/threads/serve-tasks';

// The entry of every worker thread.
serveTasks(
  [findingTasks, formulaTasks, pictureTasks, printingTasks, transferTasks].flatMap((tasks) =>
    Object.values<Task>(tasks),
  ),
  printingTasks.plan,
);
