import { initGraphQLTada } from 'gql.tada';
import type { introspection } from '../generated/graphql-env';

/** Parses an operation or a fragment, and types it from the API's schema. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  scalars: { ID: string; DateTimeISO: string };
  disableMasking: true;
}>();

export type { ResultOf, VariablesOf } from 'gql.tada';
