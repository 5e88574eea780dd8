import { createHash, generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';

const CLIENT = { OIDC_CLIENT_ID: 'deckwright', OIDC_CLIENT_SECRET: 'a secret of the client' };

/** An OpenID Connect provider on loopback. It vouches for whatever `provider.claims` says. */
export async function startOidcProvider() {
  const app = express();
  const server = app.listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const grants = new Map<string, { challenge: unknown; claims: object }>();
  const provider = {
    settings: { ...CLIENT, OIDC_ISSUER: issuer, OIDC_NAME: 'School ID' },
    claims: {},
    isDown: false,
  };

  function signToken(claims: object) {
    const iat = Math.floor(Date.now() / 1000);
    const content = [
      { alg: 'RS256', kid: 'only' },
      { iss: issuer, aud: CLIENT.OIDC_CLIENT_ID, iat, exp: iat + 300, ...claims },
    ]
      .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.');
    return `${content}.${sign('sha256', Buffer.from(content), privateKey).toString('base64url')}`;
  }

  app.use((_request, response, next) => (provider.isDown ? response.sendStatus(503) : next()));
  app.get('/.well-known/openid-configuration', (_request, response) => {
    response.json({
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      jwks_uri: `${issuer}/keys`,
      id_token_signing_alg_values_supported: ['RS256'],
    });
  });
  app.get('/keys', (_request, response) => {
    response.json({ keys: [{ ...publicKey.export({ format: 'jwk' }), kid: 'only' }] });
  });
  app.get('/authorize', ({ query }, response) => {
    const code = randomUUID();
    const claims = { nonce: query.nonce, ...provider.claims };
    grants.set(code, { challenge: query.code_challenge, claims });
    response.redirect(`${query.redirect_uri}?code=${code}&state=${query.state}`);
  });
  app.post('/token', express.urlencoded(), ({ body }, response) => {
    const grant = grants.get(body.code);
    grants.delete(body.code);
    const challenge = createHash('sha256').update(body.code_verifier).digest('base64url');
    if (grant?.challenge !== challenge || body.client_secret !== CLIENT.OIDC_CLIENT_SECRET) {
      return void response.status(400).json({ error: 'invalid_grant' });
    }
    response.json({
      access_token: randomUUID(),
      token_type: 'Bearer',
      id_token: signToken(grant.claims),
    });
  });
  return provider;
}
