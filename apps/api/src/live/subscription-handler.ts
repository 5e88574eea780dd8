import type { RequestHandler } from 'express';
import { type ExecutionResult, GraphQLError, locatedError, subscribe } from 'graphql';
import { createHandler } from 'graphql-sse/lib/use/express';
import { createContext } from '../graphql/context';
import { formatError } from '../graphql/format-error';
import { schema } from '../graphql/schema';
import type { Services } from '../services';

type Results = ExecutionResult | AsyncIterable<ExecutionResult>;

/** Turns a failure in mid-stream into a last result, which the client can read. */
async function* endingInError(start: () => Promise<Results>): AsyncGenerator<ExecutionResult> {
  try {
    const results = await start();
    yield* Symbol.asyncIterator in results ? results : [results];
  } catch (error) {
    yield { errors: [locatedError(error, undefined)] };
  }
}

/** graphql-sse goes around Apollo and its guards, so it runs subscriptions and nothing else. */
export function subscriptionHandler(services: Services): RequestHandler {
  const handle = createHandler<Record<string, unknown>>({
    schema,
    // No token: one connection for each subscription.
    authenticate: () => null,
    context: async ({ raw }) => ({ ...(await createContext(services, raw)) }),
    execute: () => ({ errors: [new GraphQLError('Send queries and mutations to /graphql.')] }),
    subscribe: (args) => endingInError(async () => subscribe(args)),
    onNext: (_context, _request, result) =>
      result.errors && {
        ...result,
        errors: result.errors.map((error) => {
          const { message, extensions } = formatError(error.toJSON(), error, services.log);
          return new GraphQLError(message, { extensions });
        }),
      },
  });
  return (request, response) => {
    // Tells nginx not to hold events back.
    response.set('x-accel-buffering', 'no');
    return handle(request, response);
  };
}
