import { fromNodeHeaders } from 'better-auth/node';
import { json, Router } from 'express';
import { requireStorableText } from '../graphql/storable-text';
import type { Services } from '../services';
import { ADDRESS_HEADER, createAuthHandler, LOCAL_HEADER } from './auth';
import { isLocalRequest } from './first-account';

/** The rest of better-auth's routes stay closed. */
const OPEN_PATHS = ['sign-up/email', 'sign-in/email', 'sign-out', 'get-session'];

export async function authRoutes(services: Services, address: string): Promise<Router> {
  const handle = await createAuthHandler(services, address);
  const paths = OPEN_PATHS.map((path) => `/api/auth/${path}`);

  return Router().all(paths, json(), async (request, response) => {
    requireStorableText(request.body);
    const headers = fromNodeHeaders(request.headers);
    headers.set(LOCAL_HEADER, String(isLocalRequest(request, services.settings)));
    headers.set(ADDRESS_HEADER, request.ip ?? '');
    headers.set('content-type', 'application/json');

    const answer = await handle(
      new Request(new URL(request.originalUrl, address), {
        method: request.method,
        headers,
        body: request.method === 'POST' ? JSON.stringify(request.body ?? {}) : null,
      }),
    );
    if (request.method === 'POST') services.signals.send('access');
    response
      .status(answer.status)
      .setHeaders(answer.headers)
      .end(await answer.text());
  });
}
