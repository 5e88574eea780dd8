import type { Message } from '@deckwright/deck';
import { type GameName, nameOfGame } from '@deckwright/games';
import type { JobFileKind } from '../../../generated/prisma/enums';
import { say } from '../messages';
import { hasDeck } from './job-decks';
import type { GenerationJob } from './job-types';

const LONGEST_TITLE = 80;

export function optionsOf({ gameOptions }: GenerationJob): object {
  return JSON.parse(gameOptions) as object;
}

export function gameNameOf(job: GenerationJob): Message {
  return nameOfGame(job.game as GameName, optionsOf(job));
}

/** "Animals - symbol match", or "90-ball bingo - key" for a job with no deck. */
export function fileNameOf(job: GenerationJob, kind: JobFileKind): Message {
  const game = gameNameOf(job);
  const title = [...job.title].slice(0, LONGEST_TITLE).join('');
  const print = hasDeck(job) ? say.fileName({ title, game }) : game;
  return kind === 'KEY' ? say.keyFileName({ print }) : print;
}
