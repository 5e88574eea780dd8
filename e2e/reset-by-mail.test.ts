import { expect, test } from '@jest/globals';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { eventually, signUp } from '../apps/api/src/testing/client';
import { startMailServer } from '../apps/api/src/testing/mail-server';
import { dark, phone, useApp } from './testing/app';
import { expectAccessible } from './testing/checks';
import { button, press } from './testing/editor';

// Mail needs PUBLIC_URL, and so the port must be known before the server starts.
const placeholder = createServer().listen(0, '127.0.0.1');
await once(placeholder, 'listening');
const PORT = String((placeholder.address() as AddressInfo).port);
await once(placeholder.close(), 'close');

const { url, mails } = await startMailServer();
const app = useApp({ SMTP_URL: url, PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}` });

test('a forgotten password is reset from a mail', async () => {
  const [, setup] = (await eventually(() => /setup=(\S+)/.exec(app.output())))!;
  const { email } = await signUp(app.address, 'Forgetful', { 'x-invitation': setup });
  const page = await app.visit(null, '/forgot-password/', { ...phone, ...dark });
  await page.getByLabel('Email').fill(email);
  await press(page, 'Enter');
  await page.getByText('a link is on its way').waitFor();
  await expectAccessible(page);

  const mail = await eventually(() => mails[0]);
  expect(mail!.to).toEqual([email]);
  await page.goto(/^http\S+/m.exec(mail!.text)![0]);
  await page.getByLabel('New password').fill('a new password');
  await press(page, 'Enter');
  await button(page, 'Account menu: Forgetful').waitFor();
});
