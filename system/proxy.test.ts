import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { eventually, PASSWORD } from '../apps/api/src/testing/client';
import { startProcess } from '../apps/api/src/testing/process';
import { useDatabases } from './databases';
import { freePort } from './postgres-cluster';

const databases = useDatabases();

/** nginx with a certificate of its own, and the location block that the manual gives. */
function startNginx(folder: string, port: number, upstream: string) {
  const certificate =
    'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=proxy -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', certificate.split(' '), { cwd: folder, stdio: 'pipe' });
  const location = readFileSync('docs/operating.md', 'utf8').match(/```nginx\n(.*?)```/s)![1];
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${buffers.join(' ')} server {
      listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
      ${location.replace('http://127.0.0.1:3000', upstream)}
    } }`,
  );
  return spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
}

test('behind nginx and HTTPS, a browser signs up by the link, edits and gets live events', async () => {
  const database = await databases.create('server');
  const [port, proxyPort] = [await freePort(), await freePort()];
  const origin = `https://127.0.0.1:${proxyPort}`;
  const server = await startProcess({
    ...database,
    PORT: String(port),
    PUBLIC_URL: origin,
    TRUST_PROXY: '1',
  });
  const nginx = startNginx(database.DATA_DIR, proxyPort, `http://127.0.0.1:${port}`);
  const ca = readFileSync(join(database.DATA_DIR, 'cert.pem'));
  const post = (path: string, body: object, headers = {}) =>
    new Promise<IncomingMessage>((resolve, reject) =>
      request(
        origin + path,
        { method: 'POST', ca, headers: { origin, 'content-type': 'application/json', ...headers } },
        resolve,
      )
        .on('error', reject)
        .end(JSON.stringify(body)),
    );

  try {
    const account = { name: 'Operator', email: 'operator@example.org', password: PASSWORD };
    const withoutLink = await eventually(() =>
      post('/api/auth/sign-up/email', account).catch(() => null),
    );
    expect(withoutLink.statusCode).toBe(403);

    const token = server.output().match(/setup=(\S+)/)![1];
    const signedUp = await post('/api/auth/sign-up/email', account, { 'x-invitation': token });
    const [setCookie] = signedUp.headers['set-cookie']!;
    expect(setCookie).toMatch(/^__Secure-.*; Secure/);

    const cookie = setCookie.split(';')[0];
    const create = { query: 'mutation { deckCreate(input: { title: "French" }) { id } }' };
    const { data } = await json(await post('/graphql', create, { cookie }));
    const watch = {
      query: `subscription { deckChanged(deckId: "${data.deckCreate.id}") { version } }`,
    };
    let events = '';
    const stream = await post('/graphql/stream', watch, { cookie, accept: 'text/event-stream' });
    stream.on('data', (text) => (events += text));
    await eventually(() => events.includes('"version":1'));
    stream.destroy();
  } finally {
    nginx.kill();
    await once(nginx, 'close');
  }
});
