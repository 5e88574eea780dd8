import { Failure } from '../failure';
import type { Viewer } from './viewer';

/**
 * Who may call an operation at all; the policies then decide what it may touch.
 * `inPerson` shuts out API tokens, so that a leaked one cannot take over its account.
 */
export type Audience = 'anyone' | 'signedIn' | 'inPerson' | 'operator';

export function admit(
  viewer: Viewer | null,
  audience: Exclude<Audience, 'anyone'>,
  intent: 'read' | 'write',
): Viewer {
  if (!viewer) throw new Failure('UNAUTHENTICATED', 'Sign in to do this.');
  if (intent === 'write' && viewer.readOnly) {
    throw new Failure('FORBIDDEN', 'This token is read-only. Use a full one to make changes.');
  }
  if (audience !== 'signedIn' && viewer.sessionId === null) {
    throw new Failure('FORBIDDEN', 'An API token cannot do this. Sign in instead.');
  }
  if (audience === 'operator' && !viewer.isOperator) {
    throw new Failure('FORBIDDEN', 'Only whoever runs this installation may do that.');
  }
  return viewer;
}
