import type { Db } from '../database/database';
import type { Chunks } from '../files/stored-files';
import type { Task } from './define-tasks';
import { outputOf } from './outcome';
import type { Questions } from './protocol';
import { TaskThread } from './task-thread';
import {
  claimFor,
  type Effort,
  fitsBeside,
  isLarge,
  needsMuchMemory,
  requireRoomToWait,
  type ThreadClaim,
} from './thread-share';
import { Turns } from './turns';

/** A quick task that is given up is likely to end within this, which saves its thread's caches. */
const GRACE_MS = 300;
/** A task that lasts longer than this has a thread made ready for whoever comes next. */
const SPARE_AFTER_MS = 300;
const IDLE_MS = { last: 10 * 60_000, others: 5_000, background: 60_000 };

export interface RunOptions extends Effort {
  /** Whose share of the threads it takes. */
  accountId: string;
  /** Aborting stops the task, whether it waits or runs. */
  signal?: AbortSignal;
  onProgress?: (progress: number) => void;
}

/** Runs tasks on a few threads, which are started when needed and ended when not. */
export class Threads {
  private readonly turns = new Turns(fitsBeside);
  private readonly busy = new Map<TaskThread, ThreadClaim>();
  /** Each with the timer that ends it. */
  private readonly idle = new Map<TaskThread, NodeJS.Timeout>();
  /** A thread's priority cannot be raised again, so one that printed in the background waits apart. */
  private background?: { thread: TaskThread; timer: NodeJS.Timeout };
  private readonly questions: Questions;
  private isClosed = false;

  constructor(db: Db, files: Chunks) {
    this.questions = {
      async loadPicture(id) {
        const { bytes } = await db.picture.findUniqueOrThrow({
          where: { id },
          select: { bytes: true },
        });
        return new Uint8Array(bytes);
      },
      getChunk: (fileId, index) => files.get(fileId, index),
      putChunk: (fileId, index, bytes) => files.put(fileId, index, bytes),
    };
  }

  async run<Input, Output>(
    { name }: Task<Input, Output>,
    input: NoInfer<Input>,
    { accountId, signal, onProgress, ...effort }: RunOptions,
  ): Promise<Output> {
    const claim = claimFor(accountId, input, effort);
    requireRoomToWait(claim, this.turns.waitingOf(accountId));
    return this.turns.take(claim, signal, async () => {
      signal?.throwIfAborted();
      const thread = this.takeThread(claim);
      const timers = [setTimeout(() => this.keepSpare(), SPARE_AFTER_MS)];
      const stop = (): void =>
        void timers.push(setTimeout(() => thread.stop(), claim.pace === 'quick' ? GRACE_MS : 0));
      signal?.addEventListener('abort', stop);
      try {
        const outcome = await thread.run(
          { task: name, input, isLarge: isLarge(claim) },
          onProgress,
        );
        signal?.throwIfAborted();
        return outputOf(outcome) as Output;
      } finally {
        signal?.removeEventListener('abort', stop);
        timers.forEach(clearTimeout);
        this.busy.delete(thread);
        // Only ending a thread gives its memory back.
        if (needsMuchMemory(claim)) await thread.stop();
        else if (isLarge(claim)) this.restInBackground(thread);
        else this.rest(thread);
      }
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.idle.forEach((timer) => clearTimeout(timer));
    await Promise.all(
      [this.takeBackground(), ...this.idle.keys(), ...this.busy.keys()].map((thread) =>
        thread?.stop(),
      ),
    );
  }

  private takeThread(claim: ThreadClaim): TaskThread {
    if (this.isClosed) throw new Error('The threads have been closed');
    if (needsMuchMemory(claim)) void this.takeBackground()?.stop();
    // A large task lowers its thread's priority, so it takes none that previews use.
    const candidates = isLarge(claim)
      ? [this.takeBackground() ?? []].flat()
      : [...this.idle.keys()];
    const rested = candidates.filter(({ isAlive }) => isAlive);
    // A thread remembers what it last worked on, and the same person is likely to ask again.
    const thread =
      rested.findLast(({ lastAccountId }) => lastAccountId === claim.accountId) ??
      rested.at(-1) ??
      new TaskThread(this.questions, isLarge(claim) && !needsMuchMemory(claim) ? 'roomy' : 'usual');
    thread.lastAccountId = claim.accountId;
    clearTimeout(this.idle.get(thread));
    this.idle.delete(thread);
    this.busy.set(thread, claim);
    return thread;
  }

  private rest(thread: TaskThread): void {
    if (!thread.isAlive) return;
    const endAfter = (ms: number): void =>
      void this.idle.set(
        thread,
        setTimeout(() => {
          if (ms === IDLE_MS.others && this.idle.size === 1) return endAfter(IDLE_MS.last);
          this.idle.delete(thread);
          void thread.stop();
        }, ms),
      );
    endAfter(IDLE_MS.others);
  }

  /** A new thread takes twice as long over a print. */
  private restInBackground(thread: TaskThread): void {
    void this.takeBackground()?.stop();
    if (!thread.isAlive) return;
    const timer = setTimeout(() => this.takeBackground()?.stop(), IDLE_MS.background);
    this.background = { thread, timer };
  }

  private takeBackground(): TaskThread | undefined {
    const { thread, timer } = this.background ?? {};
    clearTimeout(timer);
    this.background = undefined;
    return thread;
  }

  private keepSpare(): void {
    const isFreeSoon = [...this.busy.values()].some(({ pace }) => pace === 'quick');
    if (this.isClosed || this.idle.size > 0 || isFreeSoon) return;
    const thread = new TaskThread(this.questions);
    thread.send({ warmUp: true });
    this.rest(thread);
  }
}
