import { fromNodeHeaders } from 'better-auth/node';
import { json, type Request, type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { parseInput } from '../failure';
import { requireStorableText } from '../graphql/storable-text';
import type { Services } from '../services';
import { screenApplicant } from './admit-account';
import { countAttempt } from './attempts';
import { ADDRESS_HEADER, createAuthHandler, INVITATION_HEADER, LOCAL_HEADER } from './auth';
import { isLocalRequest } from './first-account';
import { limitGuesses } from './guess-limits';
import { passwordSchema, signInUnlessReplaced } from './passwords';
import { personName } from './user-type';

// These also drop every field of better-auth's that Deckwright does not offer.
const email = z.string('Type your email address.').trim().toLowerCase().max(254);
const signUpBody = z.object({ email, name: personName, password: passwordSchema });
const signInBody = z.object({ email, password: z.string('Type your password.') });
const providerBody = z.object({
  provider: z.string('Name a provider.'),
  callbackURL: z.string().optional(),
  errorCallbackURL: z.string().optional(),
});

function route(answer: (request: Request) => Promise<Response>): RequestHandler {
  return async (request, response) => {
    requireStorableText(request.body);
    const reply = await answer(request);
    response
      .status(reply.status)
      .setHeaders(reply.headers)
      .end(await reply.text());
  };
}

/** The rest of better-auth's routes stay closed. */
export async function authRoutes(services: Services, address: string): Promise<Router> {
  const { db, settings, signals, log } = services;
  const handle = await createAuthHandler(services, address);

  function forward(request: Request, body?: object): Promise<Response> {
    const headers = fromNodeHeaders(request.headers);
    headers.set(LOCAL_HEADER, String(isLocalRequest(request, settings)));
    headers.set(ADDRESS_HEADER, request.ip ?? '');
    headers.set('content-type', 'application/json');
    const url = new URL(request.originalUrl, address);
    return handle(
      new Request(url, { method: request.method, headers, body: JSON.stringify(body) }),
    );
  }

  async function signUp(request: Request): Promise<Response> {
    await countAttempt(db, { key: `sign-up ${request.ip}`, most: 300, minutes: 1 });
    const body = parseInput(signUpBody, request.body ?? {});
    // Before better-auth says that the address is taken, which is no business of a stranger's.
    await screenApplicant(services, {
      email: body.email,
      token: request.get(INVITATION_HEADER) ?? null,
      isLocal: isLocalRequest(request, settings),
    });
    return forward(request, body);
  }

  function signIn(request: Request): Promise<Response> {
    const body = parseInput(signInBody, request.body ?? {});
    return limitGuesses(db, { email: body.email, ip: request.ip }, () =>
      signInUnlessReplaced(db, body.email, () => forward(request, body)),
    );
  }

  async function signOut(request: Request): Promise<Response> {
    const reply = await forward(request, {});
    signals.send('access');
    return reply;
  }

  function leaveForProvider(request: Request): Promise<Response> {
    const additionalData = { invitation: request.get(INVITATION_HEADER) };
    return forward(request, { ...parseInput(providerBody, request.body ?? {}), additionalData });
  }

  /** The reason for a refusal goes to the log: it could tell that an address has an account. */
  async function returnFromProvider(request: Request): Promise<Response> {
    const reply = await forward(request);
    const target = new URL(reply.headers.get('location') ?? '/', address);
    const reason = target.searchParams.get('error');
    if (reason) {
      log.warn({ reason }, 'A sign-in through a provider was refused');
      target.searchParams.set('error', 'provider');
      target.searchParams.delete('error_description');
      reply.headers.set('location', target.href);
    }
    return reply;
  }

  const routes = Router()
    .post('/sign-up/email', route(signUp))
    .post('/sign-in/email', route(signIn))
    .post('/sign-out', route(signOut))
    .post(['/sign-in/social', '/link-social'], route(leaveForProvider))
    .get('/callback/:provider', route(returnFromProvider));
  return Router().use('/api/auth', json(), routes);
}
