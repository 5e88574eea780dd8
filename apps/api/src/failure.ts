import { Refusal } from '@deckwright/layout';
import type { z } from 'zod';

export type FailureCode =
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'BAD_USER_INPUT'
  | 'CONFLICT'
  | 'CARDS_CLASH'
  | 'LIMIT_EXCEEDED';

/** An error meant for the user. Anything else that is thrown is logged, and hidden from them. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

/** Why a command cannot run, in words for whoever runs the installation. */
export class OperatorFailure extends Error {}

export function isFailure(error: unknown): error is Failure | Refusal {
  return error instanceof Failure || error instanceof Refusal;
}

/** The one answer both for what does not exist and for what the viewer may not see. */
export function notFound(thing: string): Failure {
  return new Failure(
    'NOT_FOUND',
    `There is no such ${thing}, or you may not see it. Check the link or the ID.`,
  );
}

export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw new Failure('BAD_USER_INPUT', result.error.issues.map(({ message }) => message).join(' '));
}
