import { SET_RIGHTS, withApiToken } from '../../../testing/accounts';
import { Client } from '../../../testing/client';
import { createDeck } from '../../../testing/decks';
import { print } from '../../../testing/jobs';
import { ADD_PRINT, createLink } from '../../../testing/links';
import { plainPhoto } from '../../../testing/pictures';
import {
  createCollection,
  createSchool,
  INVITE,
  REMOVE_MEMBER,
  share,
} from '../../../testing/schools';
import type { useTestServer } from '../../../testing/test-server';
import { createResetLink } from '../../sign-in/password-reset';

type Server = ReturnType<typeof useTestServer>;

/** `head` runs every school, so that nobody in the cast is a last admin or the last operator. */
async function gatherCast(server: Server, head: Client) {
  const cast: Record<string, Client> = { nobody: server.nobody };
  async function school(name: string, roles: Record<string, string>) {
    const founded = await createSchool(head, name);
    for (const [part, role] of Object.entries(roles)) {
      cast[part] = await founded.admit(await server.signUp(`Name of ${part}`), role);
    }
    return founded;
  }
  const schools = {
    hill: await school('Hill School', {
      reader: 'READER',
      teacher: 'TEACHER',
      admin: 'ADMIN',
      former: 'ADMIN',
    }),
    viewing: await school('Viewing School', {
      viewReader: 'READER',
      viewTeacher: 'TEACHER',
      viewAdmin: 'ADMIN',
    }),
    editing: await school('Editing School', {
      editReader: 'READER',
      editTeacher: 'TEACHER',
      editAdmin: 'ADMIN',
    }),
    dropped: await school('Dropped School', { formerPartner: 'ADMIN' }),
    other: await school('Other School', { stranger: 'ADMIN' }),
  };
  cast.operator = await server.signUp('Name of operator');
  await head.ask(SET_RIGHTS, { id: cast.operator.id, input: { isOperator: true } });
  cast.adminToken = await withApiToken(cast.admin, false);
  cast.readOnlyToken = await withApiToken(cast.admin, true);
  cast.formerToken = await withApiToken(cast.former, false);
  return { cast, schools };
}

/** A deck with a picture on a card, another only in its history, and a print with a key. */
async function furnishedDeck(author: Client, word: string, colours: string[], input = {}) {
  const [picture, oldPicture] = await Promise.all(
    colours.map(async (colour) => (await author.upload('photo.jpg', await plainPhoto(colour))).id),
  );
  const { id, cards } = await createDeck(author, [], {
    title: `${word} title`,
    tags: [`${word}-tag`],
    cards: [picture, oldPicture, null, null].map((pictureId, index) => ({
      front: { text: `${word} front ${index}`, pictureId },
      back: { text: `${word} back ${index}` },
    })),
    ...input,
  });
  await author.ask(`mutation { cardRemove(id: "${cards[1].id}") }`);
  const job = await print(author, { deckId: id, game: { loop: {} } });
  return { id, card: cards[0].id, picture, oldPicture, job };
}

async function belongings({ services }: Server, owner: Client) {
  const { db } = services;
  await withApiToken(owner, true);
  const where = { userId: owner.id };
  await db.account.create({
    data: { ...where, id: 'link', providerId: 'oidc', accountId: 'them' },
  });
  return {
    deck: await furnishedDeck(owner, 'private', ['yellow', 'black']),
    bingo: await print(owner, { game: { bingo: { kind: 'BALL_75', cardCount: 1 } } }),
    list: (await owner.upload('list.csv', Buffer.from('un,one\ndeux,two'))).id,
    picture: (await owner.upload('photo.jpg', await plainPhoto('green'))).id,
    printer: await createPrinter(owner, 'Home printer', null),
    preset: await createPreset(owner, 'Home choices', null),
    signIn: (await db.session.findFirstOrThrow({ where })).id,
    apiToken: (await db.apiToken.findFirstOrThrow({ where })).id,
    resetToken: (await createResetLink(db, owner.email))!.split('=')[1],
  };
}

async function createPrinter(owner: Client, name: string, schoolId: string | null) {
  const create = `mutation ($name: String!, $schoolId: ID) {
    printerCreate(schoolId: $schoolId, input: { name: $name, backOffsetX: 1, backOffsetY: 0 }) { id }
  }`;
  return (await owner.ask(create, { name, schoolId })).id;
}

async function createPreset(owner: Client, name: string, schoolId: string | null) {
  const create = `mutation ($name: String!, $schoolId: ID) {
    printPresetCreate(schoolId: $schoolId, name: $name, input: { game: { test: {} } }) { id }
  }`;
  return (await owner.ask(create, { name, schoolId })).id;
}

export async function buildScene(server: Server, head: Client) {
  const { cast, schools } = await gatherCast(server, head);
  const { id: school, collectionId: collection } = schools.hill;
  await share(head, collection, schools.viewing.id, 'VIEW');
  await share(head, collection, schools.editing.id, 'EDIT');
  await share(head, collection, schools.dropped.id, 'EDIT');

  const inCollection = { collectionId: collection };
  const deck = await furnishedDeck(cast.former, 'shared', ['red', 'blue'], inCollection);
  const copy = await head.ask(
    `mutation { deckDuplicate(id: "${deck.id}", collectionId: "${collection}") { id } }`,
  );
  const binned = await furnishedDeck(cast.former, 'binned', ['white', 'grey'], inCollection);
  const link = await createLink(cast.teacher, deck.id);
  const [linkedPrint] = (await cast.teacher.ask(ADD_PRINT, { id: link.id, jobId: deck.job.id }))
    .prints;
  const formerLink = await createLink(cast.former, deck.id);
  const binnedLink = await createLink(cast.teacher, binned.id);
  cast.pupil = new Client(server.nobody.address, link.token);
  await head.ask(`mutation { deckDelete(id: "${binned.id}") { id } }`);
  const unshared = await createCollection(head, school);
  const unsharedDeck = await createDeck(head, [['un', 'one']], { collectionId: unshared });
  const partnerJob = await print(cast.viewReader, { deckId: deck.id, game: { flashcards: {} } });
  const emptySchool = await createSchool(head, 'Empty School');
  await emptySchool.admit(cast.admin, 'ADMIN');
  await emptySchool.admit(cast.teacher, 'TEACHER');
  await emptySchool.admit(cast.reader, 'READER');

  await head.ask(REMOVE_MEMBER, { schoolId: school, userId: cast.former.id });
  await head.ask(
    `mutation { collectionUnshare(id: "${collection}", schoolId: "${schools.dropped.id}") { id } }`,
  );
  const own = await belongings(server, cast.teacher);
  return {
    ...{ cast, head, school, collection, deck, binned, unshared, unsharedDeck, partnerJob },
    ...{ link, linkedPrint, formerLink, binnedLink },
    copy,
    viewingSchool: schools.viewing.id,
    otherSchool: schools.other.id,
    emptySchool: emptySchool.id,
    printer: await createPrinter(head, 'Staff printer', school),
    invitation: await head.ask(INVITE, { schoolId: school, role: 'READER' }),
    newSchoolInvitation: (
      await head.ask(INVITE, {
        schoolId: (await createSchool(head, 'New School')).id,
        role: 'READER',
      })
    ).token,
    /** What is the teacher's alone. */
    own,
    preset: await createPreset(head, 'Staff choices', school),
    jointJob: await print(head, { deckIds: [deck.id, unsharedDeck.id], game: { flashcards: {} } }),
    privatePack: await print(cast.teacher, {
      deckIds: [deck.id, own.deck.id],
      eachDeck: true,
      game: { loop: {} },
    }),
  };
}

export type Scene = Awaited<ReturnType<typeof buildScene>>;
