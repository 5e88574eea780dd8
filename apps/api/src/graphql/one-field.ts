import { Failure } from '../failure';

/** type-graphql has no `@oneOf`. */
export function requireOneField(input: object, choices: string): void {
  if (Object.values(input).filter((value) => value != null).length === 1) return;
  throw new Failure('BAD_USER_INPUT', `Give exactly one of ${choices}.`);
}
