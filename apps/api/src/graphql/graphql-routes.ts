import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { expressMiddleware } from '@as-integrations/express5';
import { json, Router } from 'express';
import { limits } from '../limits';
import { subscriptionHandler } from '../live/subscription-handler';
import type { Services } from '../services';
import { createContext, type PublicContext } from './context';
import { formatError } from './format-error';
import { schema } from './schema';

export async function graphqlRoutes(services: Services): Promise<Router> {
  const apollo = new ApolloServer<PublicContext>({
    schema,
    logger: services.log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    formatError: (formatted, error) => formatError(formatted, error, services.log),
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();

  return Router()
    .get('/graphql', (_request, response) => response.redirect('/explorer/'))
    .post('/graphql/stream', json(), subscriptionHandler(services))
    .post(
      '/graphql',
      json({ limit: limits.requestBytes }),
      expressMiddleware(apollo, { context: ({ req }) => createContext(services, req) }),
    );
}
