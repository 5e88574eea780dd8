import { GraphiQL, type GraphiQLProps } from 'graphiql';
import 'graphiql/setup-workers/webpack';
import 'graphiql/style.css';
import { getOperationAST, parse } from 'graphql';
import { createClient } from 'graphql-sse';
import type { ReactNode } from 'react';
import { examples } from './examples';

const fetcher: NonNullable<GraphiQLProps['fetcher']> = async (operation, options) => {
  const headers = options?.headers as Record<string, string> | undefined;
  const { query, variables, operationName } = operation;
  if (getOperationAST(parse(query), operationName)?.operation === 'subscription') {
    return createClient({ url: '/graphql/stream', headers }).iterate({
      query,
      variables,
      operationName: operationName ?? undefined,
    }) as AsyncIterable<never>;
  }
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(operation),
  });
  return response.json();
};

export default function Explorer(): ReactNode {
  // Queries may hold a school's words, so they go when the tab is closed.
  return (
    <GraphiQL
      fetcher={fetcher}
      defaultTabs={examples}
      storage={sessionStorage}
      forcedTheme="system"
    />
  );
}
