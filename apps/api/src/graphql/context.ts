import type { Request } from 'express';
import { admit } from '../access/admission';
import { findViewer, readCredential, type Viewer } from '../access/viewer';
import type { Services } from '../services';
import { requireStorableText } from './storable-text';

/** One request, from anyone. */
export interface PublicContext extends Services {
  request: Request;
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
  const viewer = await findViewer(services.pool, credential);
  services.requestRate.count(viewer?.id ?? request.ip ?? '');
  return { ...services, log: request.log, request, credential, viewer, spent: 0 };
}

/** For routes outside GraphQL. */
export async function signedInContext(services: Services, request: Request): Promise<Context> {
  const context = await createContext(services, request);
  requireStorableText({ ...request.params, ...request.query });
  const intent = request.method === 'POST' ? 'write' : 'read';
  return { ...context, viewer: admit(context.viewer, 'signedIn', intent) };
}
