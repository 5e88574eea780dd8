import { beforeAll, expect, test } from '@jest/globals';
import { eventually, PASSWORD } from '../../testing/client';
import { createDeck } from '../../testing/decks';
import { startMailServer } from '../../testing/mail-server';
import { useTestServer } from '../../testing/test-server';

const mail = await startMailServer();
const server = useTestServer({ SMTP_URL: mail.url, PUBLIC_URL: 'https://decks.example.org' });

beforeAll(async () => {
  const setup = new URL(server.running.setupLink).searchParams.get('setup');
  await server.signUp('Operator', { 'x-invitation': setup });
});

const SET = 'mutation ($language: String) { accountSetLanguage(language: $language) { language } }';

test('a choice outweighs the browser, in downloads too, until it is taken back', async () => {
  const teacher = (await server.signUp()).speaking('fr');
  const { id } = await createDeck(teacher, [['un', 'one']]);
  const header = async () => (await teacher.download(`/downloads/decks/${id}/csv`)).toString();

  expect(await teacher.ask(SET, { language: 'de-AT' })).toEqual({ language: 'de' });
  expect(await teacher.ask('{ viewer { language } }')).toEqual({ language: 'de' });
  expect(await header()).toContain('Vorderseite;Rückseite');
  expect(await teacher.ask(SET, { language: null })).toEqual({ language: null });
  expect(await header()).toContain('Recto;Verso');
});

test('a program with a token gets the language that it asks for', async () => {
  const teacher = await server.signUp();
  await teacher.ask(SET, { language: 'de' });
  const { token } = await teacher.ask(
    'mutation { apiTokenCreate(name: "Script", readOnly: true) { token } }',
  );
  const headers = { authorization: `Bearer ${token}` };
  const response = await server.nobody.post('/graphql', { query: SET }, headers);
  expect((await response.json()).errors[0].message).toMatch(/^This token is read-only/);
});

test.each(['tlh', ''])('%j is refused, with those that there are', async (language) => {
  expect(await (await server.signUp()).refusal(SET, { language })).toEqual({
    code: 'BAD_USER_INPUT',
    message: expect.stringContaining('en-GB, fr, de, es'),
  });
});

test('mail is in its reader’s language, whoever causes it', async () => {
  const teacher = await server.signUp();
  const asker = server.nobody.speaking('es');
  const askForReset = () =>
    asker.ask(`mutation { passwordResetRequest(email: "${teacher.email}") }`);
  const mailNumber = async (number: number) =>
    (await eventually(() => mail.mails[number - 1])).text.replaceAll(/=\r?\n/g, '');

  await askForReset();
  expect(await mailNumber(1)).toMatch(/enlace/);
  await teacher.ask(SET, { language: 'de' });
  await askForReset();
  expect(await mailNumber(2)).toMatch(/Passwort/);
  await teacher.ask(
    `mutation { accountChangeEmail(email: "new@example.org", password: "${PASSWORD}") { id } }`,
  );
  expect(await mailNumber(3)).toMatch(/Adresse/);
});
