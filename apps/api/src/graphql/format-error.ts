import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { isFailure } from '../failure';
import type { Log } from '../log';

export const UNEXPECTED_MESSAGE =
  'Something went wrong on the server. Try again; if it goes on, tell whoever runs Deckwright.';

/** Gives a failure its code, and hides every other error that a resolver threw. */
export function formatError(
  formatted: GraphQLFormattedError,
  error: unknown,
  log: Log,
): GraphQLFormattedError {
  const cause = error instanceof GraphQLError ? (error.originalError ?? error) : error;
  if (isFailure(cause)) {
    return {
      ...formatted,
      message: cause.message,
      extensions: { ...cause.details, code: cause.code },
    };
  }
  // GraphQL's own errors describe the request, not the server.
  if (cause instanceof GraphQLError) return formatted;

  log.error({ err: cause, path: formatted.path }, 'An operation failed');
  return {
    ...formatted,
    message: UNEXPECTED_MESSAGE,
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };
}
