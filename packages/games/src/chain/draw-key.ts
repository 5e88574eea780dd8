import type { Message } from '@deckwright/deck';
import type { PrintDocument } from '@deckwright/layout';
import type { PrintJob } from '../drawing/job';
import { keyDocument, tablePages } from '../drawing/key-pages';
import { chainEntries, type Chain } from './content';
import { say } from './messages';
import type { ChainOptions } from './options';

/** `loopAdvice` says how the game closes, where it has no ends. */
export function drawKey(
  job: PrintJob<ChainOptions, Chain>,
  heading: Message,
  loopAdvice: Message,
): PrintDocument {
  const lines = chainEntries(job.content).key.map((line) => line.map(job.faceAt));
  const advice = job.options.startToFinish ? say.keyAdviceForLine() : loopAdvice;
  return keyDocument(job, tablePages(job, { heading, advice, lines }));
}
