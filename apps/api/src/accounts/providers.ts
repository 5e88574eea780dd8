import type { BetterAuthOptions } from 'better-auth';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import type { Settings } from '../settings';
import type { SignInProvider } from './installation-type';

export function listProviders(settings: Settings): SignInProvider[] {
  return [
    ...(settings.GOOGLE_CLIENT_ID ? [{ id: 'google', name: 'Google' }] : []),
    ...(settings.MICROSOFT_CLIENT_ID ? [{ id: 'microsoft', name: 'Microsoft' }] : []),
    ...(settings.OIDC_CLIENT_ID ? [{ id: 'oidc', name: settings.OIDC_NAME }] : []),
  ];
}

/** Staff rooms share computers, so a provider asks which account, and does not take the last one. */
export function builtInProviders(settings: Settings): BetterAuthOptions['socialProviders'] {
  return {
    ...(settings.GOOGLE_CLIENT_ID && {
      google: {
        clientId: settings.GOOGLE_CLIENT_ID,
        clientSecret: settings.GOOGLE_CLIENT_SECRET,
        prompt: 'select_account',
      },
    }),
    ...(settings.MICROSOFT_CLIENT_ID && {
      microsoft: {
        clientId: settings.MICROSOFT_CLIENT_ID,
        clientSecret: settings.MICROSOFT_CLIENT_SECRET,
        tenantId: settings.MICROSOFT_TENANT,
        prompt: 'select_account',
        disableProfilePhoto: true,
        disableDefaultScope: true,
        scope: ['openid', 'profile', 'email'],
      },
    }),
  };
}

export function oidcPlugin(settings: Settings): ReturnType<typeof genericOAuth> {
  const { OIDC_ISSUER, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET } = settings;
  if (!OIDC_ISSUER || !OIDC_CLIENT_ID) return genericOAuth({ config: [] });
  return genericOAuth({
    config: [
      {
        providerId: 'oidc',
        discoveryUrl: `${OIDC_ISSUER.replace(/\/$/, '')}/.well-known/openid-configuration`,
        clientId: OIDC_CLIENT_ID,
        clientSecret: OIDC_CLIENT_SECRET,
        scopes: ['openid', 'profile', 'email'],
        requireIdTokenVerification: true,
        disableProviderLogout: true,
      },
    ],
  });
}
