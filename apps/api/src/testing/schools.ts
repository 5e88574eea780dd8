import type { Client } from './client';

export const INVITE = `mutation ($schoolId: ID!, $role: SchoolRole!) {
  invitationCreate(schoolId: $schoolId, role: $role) { id token }
}`;
export const ACCEPT = 'mutation ($token: String!) { invitationAccept(token: $token) { id } }';
export const REMOVE_MEMBER = `mutation ($schoolId: ID!, $userId: ID!) {
  memberRemove(schoolId: $schoolId, userId: $userId) { id }
}`;

export async function createCollection(member: Client, schoolId: string): Promise<string> {
  const create =
    'mutation ($schoolId: ID!) { collectionCreate(schoolId: $schoolId, title: "Languages") { id } }';
  return (await member.ask(create, { schoolId })).id;
}

/** A school with one collection. */
export async function createSchool(admin: Client, name = 'Hill School') {
  const { id } = await admin.ask('mutation ($name: String!) { schoolCreate(name: $name) { id } }', {
    name,
  });
  return {
    id: id as string,
    collectionId: await createCollection(admin, id),
    async admit(person: Client, role: string) {
      const { token } = await admin.ask(INVITE, { schoolId: id, role });
      await person.ask(ACCEPT, { token });
      return person;
    },
  };
}

export function share(admin: Client, id: string, schoolId: string, access: string) {
  return admin.ask(
    `mutation ($id: ID!, $schoolId: ID!, $access: Access!) {
      collectionShare(id: $id, schoolId: $schoolId, access: $access) { id }
    }`,
    { id, schoolId, access },
  );
}
