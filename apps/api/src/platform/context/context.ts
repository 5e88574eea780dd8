import type { Locale, Wording } from '@deckwright/deck';
import type { Request } from 'express';
import { answerIn } from './choose-language';
import { admit } from './admission';
import type { Services } from './services';
import { requireStorableText } from './storable-text';
import { findViewer, readCredential, type Viewer } from './viewer';

/** One request, from anyone. */
export interface PublicContext extends Services {
  request: Request;
  locale: Locale;
  /** Words a message in the language that the request asks for. */
  word: Wording;
  credential: string | null;
  viewer: Viewer | null;
  /** The request's cost so far. */
  spent: number;
}

/** One request that has been admitted. Operations take this. */
export interface Context extends PublicContext {
  viewer: Viewer;
}

export async function createContext(services: Services, request: Request): Promise<PublicContext> {
  const credential = readCredential(request.headers);
  const signedIn = await findViewer(services.pool, credential);
  // Tabs share one cookie, so a page says whose work it sends: someone else may have signed in since.
  const meant = request.get('x-account');
  const viewer = meant === undefined || meant === signedIn?.id ? signedIn : null;
  services.requestRate.count(viewer?.id ?? request.ip ?? '');
  // A download cannot set a header, and a new device does not know the choice yet. A token's program can.
  if (viewer?.sessionId && viewer.language)
    answerIn([viewer.language], request, services.catalogue);
  const { log, locale, word } = request;
  return { ...services, log, request, locale, word, credential, viewer, spent: 0 };
}

/** For routes outside GraphQL. */
export async function signedInContext(services: Services, request: Request): Promise<Context> {
  const context = await createContext(services, request);
  requireStorableText({ ...request.params, ...request.query });
  const intent = request.method === 'POST' ? 'write' : 'read';
  return { ...context, viewer: admit(context.viewer, 'signedIn', intent) };
}
