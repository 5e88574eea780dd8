import { once } from 'node:events';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { Failure, isFailure } from '../failure';
import type { Question, TaskHost, TaskMessage, TaskRequest, TaskResult } from './messages';
import { tasks } from './tasks';

async function ask<Answer>(port: MessagePort, question: Question): Promise<Answer> {
  const { port1: replies, port2: replyTo } = new MessageChannel();
  port.postMessage({ question, replyTo } satisfies TaskMessage, [replyTo]);
  const [answer] = (await once(replies, 'message')) as [Answer];
  replies.close();
  return answer;
}

function hostBehind(port: MessagePort): TaskHost {
  return {
    reportProgress: (progress) => port.postMessage({ progress } satisfies TaskMessage),
    async loadPicture(id) {
      const bytes = await ask<Uint8Array | null>(port, { about: 'picture', id });
      if (!bytes) throw new Error(`Picture ${id} could not be read`);
      return bytes;
    },
  };
}

/** The entry of every worker thread. */
export default async function runTask({ name, input, port }: TaskRequest): Promise<TaskResult> {
  const task = tasks[name as keyof typeof tasks] as (input: unknown, host: TaskHost) => unknown;
  try {
    if (!(await ask<boolean>(port, { about: 'isWanted' }))) {
      throw new Failure('CONFLICT', 'The request was withdrawn before its turn came.');
    }
    return { output: await task(input, hostBehind(port)) };
  } catch (error) {
    if (!isFailure(error)) throw error;
    return { failure: { code: error.code, message: error.message, details: error.details } };
  }
}
