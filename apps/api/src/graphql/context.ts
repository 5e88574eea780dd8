import type { Request } from 'express';
import { admit } from '../access/admission';
import { findViewer, readCredential, type Viewer } from '../access/viewer';
import type { Services } from '../services';

/** One request, from anyone. */
export interface PublicContext extends Services {
  request: Request;
  credential: string | null;
  viewer: Viewer | null;
}

/** One request that has been admitted. Operations take this. */
export interface Context extends PublicContext {
  viewer: Viewer;
}

export async function createContext(services: Services, request: Request): Promise<PublicContext> {
  const credential = readCredential(request.headers);
  return { ...services, request, credential, viewer: await findViewer(services.pool, credential) };
}

/** For routes outside GraphQL. */
export async function signedInContext(services: Services, request: Request): Promise<Context> {
  const context = await createContext(services, request);
  const intent = request.method === 'POST' ? 'write' : 'read';
  return { ...context, viewer: admit(context.viewer, 'signedIn', intent) };
}
