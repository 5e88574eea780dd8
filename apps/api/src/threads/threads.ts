import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Db } from '../database/database';
import { Failure } from '../failure';
import { paths } from '../paths';
import type { QueueName } from '../queue';
import type { TaskMessage, TaskRequest, TaskResult } from './messages';
import type { tasks } from './tasks';

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

/** Each lane has its own threads, so that slow work never stands in front of quick work. */
type Lane = 'previews' | 'files' | QueueName;

export interface RunOptions {
  /** Aborting ends the thread. */
  signal?: AbortSignal;
  /** Asked when its turn comes. Unlike aborting, this leaves the thread and its caches alive. */
  isWanted?: () => boolean;
  onProgress?: (progress: number) => void;
}

export class Threads {
  private readonly lanes = new Map<Lane, Piscina<TaskRequest, TaskResult>>();

  constructor(private readonly db: Db) {}

  async run<Name extends TaskName>(
    lane: Lane,
    name: Name,
    input: TaskInput<Name>,
    { signal, isWanted = () => true, onProgress }: RunOptions = {},
  ): Promise<TaskOutput<Name>> {
    const { port1, port2: port } = new MessageChannel();
    port1.on('message', async (message: TaskMessage) => {
      if ('progress' in message) return onProgress?.(message.progress);
      const { question, replyTo } = message;
      replyTo.postMessage(
        question.about === 'picture' ? await this.readPicture(question.id) : isWanted(),
      );
    });
    try {
      const result = await this.pool(lane).run(
        { name, input, port },
        { transferList: [port], signal: signal ?? null },
      );
      if ('output' in result) return result.output as TaskOutput<Name>;
      throw new Failure(result.failure.code, result.failure.message, result.failure.details);
    } finally {
      port1.close();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.lanes.values()].map((pool) => pool.destroy()));
  }

  private pool(lane: Lane): Piscina<TaskRequest, TaskResult> {
    const pool =
      this.lanes.get(lane) ??
      new Piscina({
        filename: paths.thread,
        minThreads: 1,
        maxThreads: Math.min(4, Math.max(2, availableParallelism())),
        idleTimeout: 5 * 60_000,
        // When cores are short, requests go before work that nobody is looking at.
        niceIncrement: lane === 'largeJobs' ? 5 : 0,
        // A task that outgrows this fails alone, instead of taking the server with it.
        resourceLimits: { maxOldGenerationSizeMb: 2048 },
      });
    this.lanes.set(lane, pool);
    return pool;
  }

  /** Null on any failure, which the task then reports. */
  private readPicture(id: string): Promise<Uint8Array | null> {
    return this.db.picture.findUniqueOrThrow({ where: { id }, select: { bytes: true } }).then(
      ({ bytes }) => new Uint8Array(bytes),
      () => null,
    );
  }
}
