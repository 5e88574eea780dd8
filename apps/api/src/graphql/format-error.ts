import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { isFailure } from '../failure';
import type { Log } from '../log';

export const UNEXPECTED_MESSAGE =
  'Something went wrong on the server. Try again; if it goes on, tell whoever runs Deckwright.';

function causeOf(error: unknown): unknown {
  return error instanceof GraphQLError ? (error.originalError ?? error) : error;
}

/** GraphQL's own errors describe the request, not the server. */
function isUnexpected(cause: unknown): boolean {
  return !isFailure(cause) && !(cause instanceof GraphQLError);
}

/** Gives a failure its code, and hides every other error that a resolver threw. */
export function formatError(
  formatted: GraphQLFormattedError,
  error: unknown,
): GraphQLFormattedError {
  const cause = causeOf(error);
  if (isFailure(cause)) {
    return {
      ...formatted,
      message: cause.message,
      extensions: { ...cause.details, code: cause.code },
    };
  }
  if (!isUnexpected(cause)) return formatted;
  return {
    ...formatted,
    message: UNEXPECTED_MESSAGE,
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };
}

/** One line a request: a fault in a list would otherwise repeat for every item. */
export function logUnexpected(errors: readonly GraphQLError[], log: Log): void {
  const error = errors.find((candidate) => isUnexpected(causeOf(candidate)));
  if (error) log.error({ err: causeOf(error), path: error.path }, 'An operation failed');
}
