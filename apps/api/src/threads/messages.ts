import type { MessagePort } from 'node:worker_threads';
import type { FailureCode } from '../failure';

export interface TaskRequest {
  name: string;
  input: unknown;
  port: MessagePort;
}

/** An error loses its class between threads, so one meant for the user travels as data. */
export type TaskResult =
  | { output: unknown }
  | { failure: { code: FailureCode; message: string; details: Record<string, unknown> } };

export type Question = { about: 'isWanted' } | { about: 'picture'; id: string };

/** From a running task to the main thread. */
export type TaskMessage = { progress: number } | { question: Question; replyTo: MessagePort };

/** What a task can ask of the main thread, which alone has the database. */
export interface TaskHost {
  loadPicture: (id: string) => Promise<Uint8Array>;
  /** From 0 to 1. */
  reportProgress: (progress: number) => void;
}
