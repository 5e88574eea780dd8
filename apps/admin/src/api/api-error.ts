/** The code of a request that got no answer from the API. It may or may not have been carried out. */
export const UNREACHABLE = 'UNREACHABLE';

/** A refusal from the API, with a message fit to show. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly code: string,
    readonly extensions: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

export function hasCode(error: unknown, ...codes: string[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}
