import { chooseLocale, parseInput, Refusal, type Wording } from '@deckwright/deck';
import { serverWording } from '@deckwright/deck/server-wording';
import { betterAuth, type BetterAuthPlugin } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { APIError, getOAuthState, isAPIError } from 'better-auth/api';
import { fromNodeHeaders } from 'better-auth/node';
import { bearer } from 'better-auth/plugins/bearer';
import type { Request as IncomingRequest } from 'express';
import type { Services } from '../../platform/context/services';
import { COOKIE_PREFIX } from '../../platform/context/viewer';
import { keepSecret } from '../../platform/database/secrets';
import { personName } from '../users/user-type';
import { admitAccount } from './admit-account';
import { isLocalRequest } from './first-account';
import { withHashedSessions } from './hashed-sessions';
import { builtInProviders, listProviders } from './providers';

export const INVITATION_HEADER = 'x-invitation';

/** Set by the server on every request that it hands to better-auth, whatever the client sent. */
const LOCAL_HEADER = 'x-deckwright-local';
const ADDRESS_HEADER = 'x-deckwright-address';

const SESSION_SECONDS = 30 * 24 * 60 * 60;

/** Deckwright only asks a provider who someone is, so it keeps no key to their account there. */
async function withoutProviderTokens<T>(identity: T): Promise<{ data: T }> {
  return { data: { ...identity, accessToken: null, refreshToken: null, idToken: null } };
}

/** better-auth hides the message of any error but its own. */
async function asAuthStep<T>(word: Wording, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const status = error.code === 'BAD_USER_INPUT' ? 'BAD_REQUEST' : 'FORBIDDEN';
    throw new APIError(status, { code: error.code, message: word(error.reason) });
  }
}

/** Hands a request to better-auth, with `body` in place of its own. */
export type Forward = (request: IncomingRequest, body?: object) => Promise<Response>;

/** better-auth knows who someone is. What they may do is decided in `access`. */
export async function createAuth(
  services: Services,
  address: string,
  plugins: BetterAuthPlugin[] = [],
): Promise<Forward> {
  const { db, log, settings, catalogue } = services;
  const wordingFor = (headers?: Headers): Wording =>
    serverWording(chooseLocale([headers?.get('accept-language') ?? '']), catalogue);
  const auth = betterAuth({
    baseURL: address,
    secret: await keepSecret(db, 'auth'),
    database: prismaAdapter(withHashedSessions(db), { provider: 'postgresql' }),
    emailAndPassword: { enabled: true },
    session: { expiresIn: SESSION_SECONDS, fields: { token: 'tokenHash' } },
    user: {
      additionalFields: { isOperator: { type: 'boolean', input: false, defaultValue: false } },
    },
    socialProviders: builtInProviders(settings),
    account: {
      storeStateStrategy: 'cookie',
      updateAccountOnSignIn: false,
      // An address proves nothing, since an account's own was never verified. Only someone who is
      // signed in links a provider, and then its address does not matter.
      accountLinking: {
        disableImplicitLinking: true,
        allowDifferentEmails: true,
        trustedProviders: listProviders(settings).map(({ id }) => id),
      },
    },
    onAPIError: {
      errorURL: '/sign-in/',
      onError: (err) => log[isAPIError(err) ? 'debug' : 'error']({ err }, 'A sign-in step failed'),
    },
    plugins: [bearer(), ...plugins],
    telemetry: { enabled: false },
    logger: { level: 'error', log: (_level, message) => log.warn(message) },
    rateLimit: { enabled: false },
    advanced: {
      cookiePrefix: COOKIE_PREFIX,
      useSecureCookies: address.startsWith('https:'),
      ipAddress: { ipAddressHeaders: [ADDRESS_HEADER] },
      // `refuseOtherOrigins` guards every route. This check would also turn programs away.
      disableCSRFCheck: true,
      disableOriginCheck: false,
    },
    databaseHooks: {
      account: {
        create: { before: withoutProviderTokens },
        update: { before: withoutProviderTokens },
      },
      user: {
        create: {
          before: (user, context) =>
            asAuthStep(wordingFor(context?.headers), async () => {
              // A provider may give no name.
              const name = parseInput(personName, user.name || user.email.split('@')[0]);
              const carried = (await getOAuthState())?.invitation as string | undefined;
              const rights = await admitAccount(services, {
                email: user.email,
                token: carried ?? context?.headers?.get(INVITATION_HEADER) ?? null,
                isLocal: context?.headers?.get(LOCAL_HEADER) === 'true',
              });
              return { data: { ...user, ...rights, name, image: null } };
            }),
        },
      },
    },
  });
  await auth.$context;

  return (request, body) => {
    const headers = fromNodeHeaders(request.headers);
    headers.set(LOCAL_HEADER, String(isLocalRequest(request, settings)));
    headers.set(ADDRESS_HEADER, request.ip ?? '');
    headers.set('accept-language', request.locale);
    headers.set('content-type', 'application/json');
    const url = new URL(request.originalUrl, address);
    return auth.handler(
      new Request(url, { method: request.method, headers, body: JSON.stringify(body) }),
    );
  };
}
