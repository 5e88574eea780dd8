import { Client, PASSWORD } from './client';

export const VIEWER_ID = '{ viewer { id } }';

export const SET_RIGHTS = `mutation ($id: ID!, $input: AccountRightsInput!) {
  accountSetRights(id: $id, input: $input) { isOperator mayFoundSchools }
}`;

export function trySignIn({ address, email }: Client, password = PASSWORD, headers = {}) {
  return new Client(address).post('/api/auth/sign-in/email', { email, password }, headers);
}

/** The same person, on another device. */
export async function signInAgain(person: Client, password = PASSWORD, headers = {}) {
  const response = await trySignIn(person, password, headers);
  if (!response.ok) throw new Error(await response.text());
  const { token } = (await response.json()) as { token: string };
  return new Client(person.address, token, person.id, person.email);
}

/** A program that acts as this person. */
export async function withApiToken(person: Client, readOnly: boolean) {
  const { token } = await person.ask(
    'mutation ($readOnly: Boolean!) { apiTokenCreate(name: "Script", readOnly: $readOnly) { token } }',
    { readOnly },
  );
  return new Client(person.address, token, person.id, person.email);
}
