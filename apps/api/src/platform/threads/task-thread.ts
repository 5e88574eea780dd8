import { Worker } from 'node:worker_threads';
import { Refusal } from '@deckwright/deck';
import { paths } from '../paths';
import { say } from './messages';
import { outcomeOf } from './outcome';
import type { FromThread, Outcome, Question, Questions, ToThread } from './protocol';

/** A task that outgrows this fails alone, instead of taking the server with it. */
const HEAP_MEGABYTES = 512;

/** For short-lived values. With the smaller, collecting them doubles the work of a large print. */
const YOUNG_MEGABYTES = { usual: 12, roomy: 48 };

function tooLargeForMemory(): Refusal {
  return new Refusal('LIMIT_EXCEEDED', say.tooLargeForMemory());
}

interface Running {
  settle(outcome: Outcome): void;
  onProgress?: (progress: number) => void;
}

/** One worker thread, which runs one task at a time. */
export class TaskThread {
  isAlive = true;
  lastAccountId?: string;
  private running?: Running;
  private readonly worker: Worker;

  constructor(
    private readonly questions: Questions,
    heap: keyof typeof YOUNG_MEGABYTES = 'usual',
  ) {
    this.worker = new Worker(paths.thread, {
      resourceLimits: {
        maxOldGenerationSizeMb: HEAP_MEGABYTES,
        maxYoungGenerationSizeMb: YOUNG_MEGABYTES[heap],
      },
    });
    let error: unknown = new Error('The thread was stopped');
    this.worker
      .on('message', (message: FromThread) => {
        if ('progress' in message) this.running?.onProgress?.(message.progress);
        else if ('question' in message) void this.answer(message.question);
        else this.running?.settle(message.outcome);
      })
      .on('error', (cause: NodeJS.ErrnoException) => {
        this.isAlive = false;
        error = cause.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooLargeForMemory() : cause;
      })
      .on('exit', () => {
        this.isAlive = false;
        this.running?.settle({ error });
      });
  }

  send(message: ToThread): void {
    this.worker.postMessage(message);
  }

  async run(task: ToThread, onProgress: Running['onProgress']): Promise<Outcome> {
    this.send(task);
    const outcome = await new Promise<Outcome>((settle) => (this.running = { settle, onProgress }));
    this.running = undefined;
    return outcome;
  }

  async stop(): Promise<void> {
    this.isAlive = false;
    await this.worker.terminate();
  }

  private async answer({ number, about, args }: Question): Promise<void> {
    const find = this.questions[about] as (...args: unknown[]) => unknown;
    this.send({ answerTo: number, outcome: await outcomeOf(() => find(...args)) });
  }
}
