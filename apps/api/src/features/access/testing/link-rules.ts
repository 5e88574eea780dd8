import { ADMINS, EVERYONE, MANAGERS, MEMBERS, VIEWERS } from './cast';
import type { Rule } from './rules';

const MAKER = ['teacher'];
const open = ({ token }) => `{ linkedDeck(token: "${token}") { title } }`;

// prettier-ignore
export const linkRules: Rule[] = [
  ['link to a shared deck', MANAGERS, VIEWERS, (s) => `mutation { deckLinkCreate(deckId: "${s.deck.id}") { url } }`],
  ['link to a private deck', MAKER, [], (s) => `mutation { deckLinkCreate(deckId: "${s.own.deck.id}") { url } }`],
  ['link to a deck in the bin', [], [], (s) => `mutation { deckLinkCreate(deckId: "${s.binned.id}") { url } }`],
  ['give a link an end', MAKER, MANAGERS, (s) => `mutation { deckLinkSetEnd(id: "${s.link.id}", expiresAt: "2999-01-01T00:00:00Z") { id } }`],
  ['add a key to a link', MAKER, MANAGERS, (s) => `mutation { deckLinkAddPrint(id: "${s.link.id}", jobId: "${s.deck.job.id}", file: KEY) { id } }`],
  ['take a print off a link', MAKER, MANAGERS, (s) => `mutation { deckLinkRemovePrint(id: "${s.link.id}", jobId: "${s.deck.job.id}") { id } }`],
  ['revoke a link', MANAGERS, [], (s) => `mutation { deckLinkRevoke(id: "${s.link.id}") }`],
  ['revoke a link to a deck in the bin', MANAGERS, [], (s) => `mutation { deckLinkRevoke(id: "${s.binnedLink.id}") }`],
  ['turn links off', ADMINS, MEMBERS, (s) => `mutation { schoolAllowLinks(id: "${s.school}", allowed: false) { id } }`],

  ['open a link', EVERYONE, [], (s) => open(s.link)],
  ["open a former member's link", [], [], (s) => open(s.formerLink)],
  ['open a link to a deck in the bin', [], [], (s) => open(s.binnedLink)],
  ['open a link by its ID', [], [], (s) => open({ token: s.link.id })],
  ["see a link's picture", EVERYONE, [], (s) => `/links/${s.link.id}/pictures/${s.deck.picture}`],
  ['see a past picture through a link', [], [], (s) => `/links/${s.link.id}/pictures/${s.deck.oldPicture}`],
  ["see another deck's picture through a link", [], [], (s) => `/links/${s.link.id}/pictures/${s.own.deck.picture}`],
  ['see a picture in the bin through a link', [], [], (s) => `/links/${s.binnedLink.id}/pictures/${s.binned.picture}`],
  ["download a link's print", EVERYONE, [], (s) => s.linkedPrint.url],
  ['download a print through a link by its own ID', [], [], (s) => `/links/${s.link.id}/prints/${s.deck.job.id}`],
];
