import { GraphiQL, type GraphiQLProps } from 'graphiql';
import 'graphiql/setup-workers/webpack';
import 'graphiql/style.css';
import { getOperationAST, parse } from 'graphql';
import { createClient } from 'graphql-sse';
import type { ReactNode } from 'react';
import type { Example } from './examples';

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

/** Queries may hold a school's words, so edits to an example go when the browser's tab is closed. */
function storageFor(example: string): GraphiQLProps['storage'] {
  return {
    length: 0,
    getItem: (key) => sessionStorage.getItem(example + key),
    setItem: (key, value) => sessionStorage.setItem(example + key, value),
    removeItem: (key) => sessionStorage.removeItem(example + key),
    clear: () => sessionStorage.clear(),
  };
}

export default function Explorer({ example }: { example: Example }): ReactNode {
  const { value, query, variables } = example;
  return (
    <GraphiQL
      fetcher={fetcher}
      defaultTabs={[{ query, variables }]}
      defaultEditorToolsVisibility={!!variables}
      storage={storageFor(value)}
      forcedTheme="system"
    />
  );
}
