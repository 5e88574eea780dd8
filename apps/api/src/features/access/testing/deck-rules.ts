import { ADMINS, EDITORS, EVERYONE, MANAGERS, MEMBERS, SIGNED_IN, VIEWERS } from './cast';
import type { Rule } from './rules';
import type { Scene } from './scene';

const FACE = '{ front: { text: "new" } }';
const LIST = 'text: "un,one\\ndeux,two"';
const flashcards = (id: string) => `{ deckId: "${id}", game: { flashcards: {} } }`;

interface Circle {
  view: string[];
  edit: string[];
  manage: string[];
}

/** Everything that can be done to one deck. */
// prettier-ignore
function rulesOfDeck(which: string, { view, edit, manage }: Circle, deck: (scene: Scene) => Scene['deck']): Rule[] {
  const rules: [string, string[], (deck: Scene['deck']) => string][] = [
    ['read', view, ({ id }) => `{ deck(id: "${id}") { cards { nodes { front { text } } } } }`],
    ['watch', view, ({ id }) => `subscription { deckChanged(deckId: "${id}") { version } }`],
    ['copy', view, ({ id }) => `mutation { deckDuplicate(id: "${id}") { id } }`],
    ['preview', view, ({ id }) => `{ preview(input: ${flashcards(id)}) { pageCount } }`],
    ['print', view, ({ id }) => `mutation { generationJobCreate(input: ${flashcards(id)}) { id } }`],
    ['list the prints of', view, ({ id }) => `{ generationJobs(deckId: "${id}") { totalCount } }`],
    ['read a print of', view, ({ job }) => `{ generationJob(id: "${job.id}") { dealtCards { totalCount } } }`],
    ['repeat a print of', view, ({ job }) => `mutation { generationJobRepeat(id: "${job.id}") { id } }`],
    ['download a print of', view, ({ job }) => job.downloadUrl],
    ['download a key of', view, ({ job }) => job.keyUrl],
    ['export as CSV', view, ({ id }) => `/downloads/decks/${id}/csv`],
    ['export for Excel', view, ({ id }) => `/downloads/decks/${id}/xlsx`],
    ['export for Anki', view, ({ id }) => `/downloads/decks/${id}/txt`],
    ['export as an Anki package', view, ({ id }) => `/downloads/decks/${id}/apkg`],
    ['ask about an export of', view, ({ id }) => `{ exportWarnings(deckId: "${id}", format: CSV) { code } }`],
    ['export as an archive', view, ({ id }) => `/downloads/decks/${id}/zip`],
    ['see a picture of', view, ({ picture }) => `/pictures/${picture}`],
    ['see a thumbnail of', view, ({ picture }) => `/pictures/${picture}?size=thumbnail`],
    ['reuse a picture of', view, ({ picture }) => `mutation { deckCreate(input: { title: "New", cards: [{ front: { pictureId: "${picture}" } }] }) { id } }`],
    ['retitle', edit, ({ id }) => `mutation { deckUpdate(id: "${id}", input: { title: "New" }) { id } }`],
    ['restore', edit, ({ id }) => `mutation { deckRestore(id: "${id}", version: 1) { id } }`],
    ['take back a change to', edit, ({ id }) => `mutation { deckRevert(id: "${id}", fromVersion: 2, toVersion: 2, overrule: true) { id } }`],
    ['add a card to', edit, ({ id }) => `mutation { cardAdd(deckId: "${id}", input: ${FACE}) { id } }`],
    ['send a batch to', edit, ({ id }) => `mutation { cardsChange(deckId: "${id}", changes: [{ add: ${FACE} }]) { version } }`],
    ['change a card of', edit, ({ card }) => `mutation { cardUpdate(id: "${card}", expectedRevision: 1, input: ${FACE}) { id } }`],
    ['move a card of', edit, ({ card }) => `mutation { cardMove(id: "${card}") { id } }`],
    ['remove a card of', edit, ({ card }) => `mutation { cardRemove(id: "${card}") }`],
    ['try an import into', edit, ({ id }) => `{ importPreview(input: { deckId: "${id}", ${LIST} }) { addedCount } }`],
    ['import into', edit, ({ id }) => `mutation { deckImport(input: { deckId: "${id}", ${LIST} }) { addedCount } }`],
    ['cancel a print of', manage, ({ job }) => `mutation { generationJobCancel(id: "${job.id}") { id } }`],
    ['delete', manage, ({ id }) => `mutation { deckDelete(id: "${id}") { id } }`],
  ];
  return [
    ...rules.map(([what, may, request]): Rule => [`${what} ${which}`, may, view, (scene) => request(deck(scene))]),
    [`see a past picture of ${which}`, edit, [], (scene) => `/pictures/${deck(scene).oldPicture}`],
  ];
}

const OWNER = ['teacher'];

// prettier-ignore
export const deckRules: Rule[] = [
  ...rulesOfDeck('a shared deck', { view: VIEWERS, edit: EDITORS, manage: MANAGERS }, (s) => s.deck),
  ...rulesOfDeck('a private deck', { view: OWNER, edit: OWNER, manage: OWNER }, (s) => s.own.deck),
  ...rulesOfDeck('a deck in the bin', { view: [], edit: [], manage: [] }, (s) => s.binned),

  ['read a deck that is not shared', MEMBERS, [], (s) => `{ deck(id: "${s.unsharedDeck.id}") { id } }`],
  ['take a deck from the bin', MANAGERS, [], (s) => `mutation { deckUndelete(id: "${s.binned.id}") { id } }`],
  ['move a deck within its school', MANAGERS, VIEWERS, (s) => `mutation { deckMove(id: "${s.deck.id}", collectionId: "${s.unshared}") { id } }`],
  ['move a deck out of its school', ADMINS, VIEWERS, (s) => `mutation { deckMove(id: "${s.deck.id}") { id } }`],
  ['give a private deck to the school', OWNER, [], (s) => `mutation { deckMove(id: "${s.own.deck.id}", collectionId: "${s.collection}") { id } }`],
  ["cancel a partner's print", [...MANAGERS, 'viewReader'], VIEWERS, (s) => `mutation { generationJobCancel(id: "${s.partnerJob.id}") { id } }`],

  ["list a collection's decks", VIEWERS, [], (s) => `{ decks(collectionId: "${s.collection}") { totalCount } }`],
  ['export a collection', VIEWERS, [], (s) => `/downloads/collections/${s.collection}/zip`],
  ['export a collection that is not shared', MEMBERS, [], (s) => `/downloads/collections/${s.unshared}/zip`],
  ['add a deck to a collection', EDITORS, VIEWERS, (s) => `mutation { deckCreate(input: { title: "New", collectionId: "${s.collection}" }) { id } }`],
  ['copy into a collection', EDITORS, VIEWERS, (s) => `mutation { deckDuplicate(id: "${s.deck.id}", collectionId: "${s.collection}") { id } }`],
  ['import into a collection', EDITORS, VIEWERS, (s) => `mutation { deckImport(input: { collectionId: "${s.collection}", title: "New", ${LIST} }) { addedCount } }`],

  ["download a teacher's print with no deck", OWNER, [], (s) => s.own.bingo.downloadUrl],
  ["read a teacher's upload", OWNER, [], (s) => `{ importPreview(input: { fileId: "${s.own.list}" }) { addedCount } }`],
  ["see a teacher's unused picture", OWNER, [], (s) => `/pictures/${s.own.picture}`],
  ["import a teacher's picture", OWNER, [], (s) => `mutation { deckImport(input: { title: "New", pictures: [{ id: "${s.own.picture}", fileName: "a.jpg" }] }) { addedCount } }`],

  ['upload', SIGNED_IN, [], () => 'POST /files?name=list.csv'],
  ['list starter decks', SIGNED_IN, [], () => '{ starterDecks { key } }'],
  ['take a starter deck', SIGNED_IN, [], () => 'mutation { deckCreateFromStarter(key: "animals") { id } }'],
  ['draw formulas', SIGNED_IN, [], () => '{ formulas(tex: []) { tex } }'],
  ['list card sizes', EVERYONE, [], () => '{ cardSizes { size } }'],
  ['read the rules of printing', SIGNED_IN, [], () => '{ printRules { defaults } }'],
  ['ask for a calibration sheet', SIGNED_IN, [], () => '{ calibrationUrl(paper: A4, duplex: LONG_EDGE) }'],
  ['download a calibration sheet', SIGNED_IN, [], () => '/downloads/calibration?paper=A4&duplex=LONG_EDGE'],
];
