import { MANAGERS, MEMBERS, VIEWERS } from './cast';
import type { Rule, Sight } from './rules';
import type { Scene } from './scene';

const OWNER = ['teacher'];
const CHOICES = 'input: { game: { memory: {} } }';
const input = (ids: string[], each = false) =>
  `input: { deckIds: ${JSON.stringify(ids)}, eachDeck: ${each}, game: { flashcards: {} } }`;
const withUnshared = (s: Scene) => [s.deck.id, s.unsharedDeck.id];

// prettier-ignore
export const printRules: Rule[] = [
  ['ask what to print from a shared deck', VIEWERS, [], (s) => `{ printSource(deckIds: ["${s.deck.id}"]) { games { ready } } }`],
  ['ask that of an unshared deck too', MEMBERS, [], (s) => `{ printSource(deckIds: ${JSON.stringify(withUnshared(s))}) { title } }`],
  ['preview a shared deck with an unshared one', MEMBERS, [], (s) => `{ preview(${input(withUnshared(s))}) { pageCount } }`],
  ['preview a shared deck with one in the bin', [], [], (s) => `{ preview(${input([s.deck.id, s.binned.id])}) { pageCount } }`],
  ['print a pack with a private deck', OWNER, [], (s) => `mutation { generationJobCreate(${input([s.deck.id, s.own.deck.id], true)}) { id } }`],
  ['list the prints of a shared deck and an unshared one', MEMBERS, [], (s) => `{ generationJobs(deckIds: ${JSON.stringify(withUnshared(s))}) { totalCount } }`],
  ['read a print with an unshared deck', MEMBERS, [], (s) => `{ generationJob(id: "${s.jointJob.id}") { dealtCards { totalCount } } }`],
  ['download a print with an unshared deck', MEMBERS, [], (s) => s.jointJob.downloadUrl],
  ['download the key of a pack with a private deck', OWNER, [], (s) => s.privatePack.keyUrl],
  ['repeat a pack with a private deck', OWNER, [], (s) => `mutation { generationJobRepeat(id: "${s.privatePack.id}") { id } }`],
  ['cancel a print with an unshared deck', MANAGERS, MEMBERS, (s) => `mutation { generationJobCancel(id: "${s.jointJob.id}") { id } }`],

  ['save choices for a school', MANAGERS, MEMBERS, (s) => `mutation { printPresetCreate(schoolId: "${s.school}", name: "New", ${CHOICES}) { id } }`],
  ["replace a school's choices", MANAGERS, MEMBERS, (s) => `mutation { printPresetReplace(id: "${s.preset}", ${CHOICES}) { id } }`],
  ["delete a school's choices", MANAGERS, MEMBERS, (s) => `mutation { printPresetDelete(id: "${s.preset}") }`],
  ["replace a teacher's choices", OWNER, [], (s) => `mutation { printPresetReplace(id: "${s.own.preset}", ${CHOICES}) { id } }`],
  ["delete a teacher's choices", OWNER, [], (s) => `mutation { printPresetDelete(id: "${s.own.preset}") }`],
];

// prettier-ignore
export const printSights: Sight[] = [
  ["a pack with a private deck among a shared deck's prints", OWNER, (s) => `{ generationJobs(deckId: "${s.deck.id}") { nodes { id } } }`, (s) => s.privatePack.id],
  ['a print with an unshared deck by its code', MEMBERS, (s) => `{ generationJobs(seed: "${s.jointJob.seed}") { nodes { id } } }`, (s) => s.jointJob.id],
  ["the school's saved choices", MEMBERS, () => '{ printPresets { name } }', 'Staff choices'],
  ["a teacher's saved choices", OWNER, () => '{ printPresets { name } }', 'Home choices'],
];
