import { describe, expect, test } from '@jest/globals';
import { pino } from 'pino';
import { eventually } from '../../testing/client';
import { startMailServer } from '../../testing/mail-server';
import { readSettings } from '../settings';
import { mailLater } from './mail';

const LOGIN = { user: 'decks@example.org', password: 'p@ss:w/rd é%' };

/** Returns the lines of the log. */
function mailThrough(url: string, query = {}) {
  const login = [LOGIN.user, LOGIN.password].map(encodeURIComponent).join(':');
  const settings = readSettings({
    SMTP_URL: `${url.replace('//', `//${login}@`)}?${new URLSearchParams(query)}`,
    PUBLIC_URL: 'https://decks.example.org',
  });
  const lines: string[] = [];
  const log = pino({}, { write: (line) => void lines.push(line) });
  const catalogue = { subject: 'Hello', body: 'From {origin}' };
  mailLater(
    { settings, log, locale: 'en-GB', catalogue },
    'teacher@example.org',
    async (origin) => ({
      language: null,
      subject: { id: 'subject' },
      body: { id: 'body', values: { origin } },
    }),
  );
  return lines;
}

describe.each(['implicit', 'starttls'] as const)('over TLS (%s)', (tls) => {
  test('the login is sent encrypted, and the mail arrives', async () => {
    const { url, certificate, mails, logins } = await startMailServer(tls);
    const log = mailThrough(url, { 'tls.ca': certificate });
    await eventually(() => mails.length + log.length);
    expect(log).toEqual([]);
    expect(logins).toEqual([{ ...LOGIN, isEncrypted: true }]);
    expect(mails).toEqual([
      { to: ['teacher@example.org'], text: expect.stringContaining('https://decks.example.org') },
    ]);
  });

  test('a server that cannot be trusted gets neither, and the log has no password', async () => {
    const { url, mails, logins } = await startMailServer(tls);
    const log = mailThrough(url);
    const line = await eventually(() => log[0]);
    expect(line).toMatch(/self-signed certificate.*Check SMTP_URL/);
    expect(line).not.toMatch(/p@ss|p%40ss/);
    expect([...logins, ...mails]).toEqual([]);
  });
});
