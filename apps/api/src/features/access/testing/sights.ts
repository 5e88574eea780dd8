import { ADMINS, EDIT_PARTNERS, EDITORS, MANAGERS, MEMBERS, VIEW_PARTNERS, VIEWERS } from './cast';
import type { Request, Sight } from './rules';

const list = (filter: string) => `{ decks(${filter}) { nodes { title } } }`;
const inDeck =
  (fields: string): Request =>
  (s) =>
    `{ deck(id: "${s.deck.id}") { ${fields} } }`;
const inSchool = (fields: string) => inDeck(`collection { school { ${fields} } }`);

// prettier-ignore
export const sights: Sight[] = [
  ['a shared deck in the library', VIEWERS, () => list('first: 100'), 'shared title'],
  ['a private deck in the library', ['teacher'], () => list('first: 100'), 'private title'],
  ['a binned deck in the library', [], () => list('first: 100'), 'binned title'],
  ['a binned deck in the bin', MANAGERS, () => list('binned: true'), 'binned title'],
  ['a shared deck by its cards', VIEWERS, () => list('search: "shared back"'), 'shared title'],
  ['a private deck by its cards', ['teacher'], () => list('search: "private back"'), 'private title'],
  ['the count of private matches', ['teacher'], () => '{ decks(search: "private") { totalCount } }', '"totalCount":1'],
  ['a deck by its tag', VIEWERS, () => list('tag: "shared-tag"'), 'shared title'],
  ['a deck by its school', VIEWERS, (s) => list(`schoolId: "${s.school}"`), 'shared title'],
  ['an unshared deck by its school', MEMBERS, (s) => list(`schoolId: "${s.school}"`), 'French'],
  ['a deck by its author', VIEWERS, (s) => list(`authorId: "${s.cast.former.id}"`), 'shared title'],
  ['a private deck by its author', ['teacher'], (s) => list(`authorId: "${s.cast.teacher.id}"`), 'private title'],
  ['a shared tag among the filters', VIEWERS, () => '{ deckFilters { tags } }', 'shared-tag'],
  ['a private tag among the filters', ['teacher'], () => '{ deckFilters { tags } }', 'private-tag'],
  ['an author among the filters', VIEWERS, () => '{ deckFilters { authors { id } } }', (s) => s.cast.former.id],

  ['the school among their own', MEMBERS, () => '{ schools { name } }', 'Hill School'],
  ['a shared collection in the list', VIEWERS, () => '{ collections { id } }', (s) => s.collection],
  ['an unshared collection in the list', MEMBERS, () => '{ collections { id } }', (s) => s.unshared],
  ["the school's printer", MEMBERS, () => '{ printers { name } }', 'Staff printer'],
  ["a teacher's printer", ['teacher'], () => '{ printers { name } }', 'Home printer'],
  ["a former member's print among their own", [], () => '{ generationJobs { nodes { id } } }', (s) => s.deck.job.id],
  ["a teacher's print among their own", ['teacher'], () => '{ generationJobs { nodes { id } } }', (s) => s.own.bingo.id],
  ["a teacher's sign-in", ['teacher'], () => '{ account { signIns { id } } }', (s) => s.own.signIn],

  ['a removed card in the history', EDITORS, inDeck('history { nodes { edits { before { front { text } } } } }'), 'shared front 1'],
  ['a removed card among the changes', [], inDeck('changesSince(version: 0) { cards { front { text } } }'), 'shared front 1'],
  ["the author's name", VIEWERS, inDeck('author { name }'), 'Name of former'],
  ["the author's address", [], inDeck('author { email } updatedBy { email }'), '@'],
  ["the address of a print's maker", ['teacher', 'viewReader'], (s) => `{ generationJobs(deckId: "${s.deck.id}") { nodes { creator { email } } } }`, '@'],
  ["the owning school's name", VIEWERS, inSchool('name'), 'Hill School'],
  ["the owning school's people", MEMBERS, inSchool('members { user { name } }'), 'Name of teacher'],
  ["a member's address", [...ADMINS, 'teacher'], inSchool('members { email user { email } }'), (s) => s.cast.teacher.email],
  ['that a member is an operator', [], inSchool('members { user { isOperator } }'), 'true'],
  ["the owning school's invitations", ADMINS, inSchool('invitations { id }'), (s) => s.invitation.id],
  ['that one school borrows', [...MEMBERS, ...VIEW_PARTNERS], inDeck('collection { shares { school { name } } }'), 'Viewing School'],
  ["a borrowing school's people", EDIT_PARTNERS, inDeck('collection { shares { school { members { user { name } } } } }'), 'Name of editTeacher'],
  ["a link's secret on its deck", MANAGERS, inDeck('links { url }'), (s) => s.link.token],
  ["a link's secret among the school's", ADMINS, inSchool('links { url }'), (s) => s.link.token],
  ['that they may edit', EDITORS, inDeck('viewerCanEdit'), 'true'],
  ['that they may manage', MANAGERS, inDeck('viewerCanManage'), 'true'],
  ['that they may administer', ADMINS, inDeck('viewerCanAdminister'), 'true'],
];
