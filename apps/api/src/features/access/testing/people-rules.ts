import { PASSWORD } from '../../../testing/client';
import { ADMINS, EVERYONE, IN_PERSON, MANAGERS, MEMBERS, SIGNED_IN, TOKENS, VIEWERS } from './cast';
import type { Rule } from './rules';

const PRINTER = '{ name: "New", backOffsetX: 0, backOffsetY: 0 }';

// prettier-ignore
export const schoolRules: Rule[] = [
  ['start a school', SIGNED_IN, [], () => 'mutation { schoolCreate(name: "New") { id } }'],
  ['read a school', MEMBERS, [], (s) => `{ school(id: "${s.school}") { name } }`],
  ['rename a school', ADMINS, MEMBERS, (s) => `mutation { schoolRename(id: "${s.school}", name: "New") { id } }`],
  ['delete a school', ['admin'], [...MEMBERS, ...TOKENS], (s) => `mutation { schoolDelete(id: "${s.emptySchool}") }`],
  ['set a role', ADMINS, MEMBERS, (s) => `mutation { memberSetRole(schoolId: "${s.school}", userId: "${s.cast.teacher.id}", role: ADMIN) { id } }`],
  ['remove a member', ADMINS, MEMBERS, (s) => `mutation { memberRemove(schoolId: "${s.school}", userId: "${s.head.id}") { id } }`],
  ['leave', MEMBERS, [], (s, me) => `mutation { memberRemove(schoolId: "${s.school}", userId: "${me}") { id } }`],
  ['invite', ADMINS, MEMBERS, (s) => `mutation { invitationCreate(schoolId: "${s.school}", role: READER) { id } }`],
  ['withdraw an invitation', ADMINS, MEMBERS, (s) => `mutation { invitationWithdraw(id: "${s.invitation.id}") { id } }`],
  ['read an invitation, with its link', EVERYONE, [], (s) => `{ invitation(token: "${s.invitation.token}") { role } }`],
  ['accept an invitation, with its link', SIGNED_IN, [], (s) => `mutation { invitationAccept(token: "${s.newSchoolInvitation}") { id } }`],
  ['accept an invitation, with only its ID', [], [], (s) => `mutation { invitationAccept(token: "${s.invitation.id}") { id } }`],

  ['read a shared collection', VIEWERS, [], (s) => `{ collection(id: "${s.collection}") { title } }`],
  ['read a collection that is not shared', MEMBERS, [], (s) => `{ collection(id: "${s.unshared}") { title } }`],
  ['make a collection', MANAGERS, MEMBERS, (s) => `mutation { collectionCreate(schoolId: "${s.school}", title: "New") { id } }`],
  ['rename a collection', MANAGERS, VIEWERS, (s) => `mutation { collectionRename(id: "${s.collection}", title: "New") { id } }`],
  ['delete a collection', MANAGERS, MEMBERS, (s) => `mutation { collectionDelete(id: "${s.unshared}", moveDecksTo: "${s.collection}") }`],
  ['delete a shared collection', ADMINS, VIEWERS, (s) => `mutation { collectionDelete(id: "${s.collection}", moveDecksTo: "${s.unshared}") }`],
  ['share', ADMINS, VIEWERS, (s) => `mutation { collectionShare(id: "${s.collection}", schoolId: "${s.otherSchool}", access: VIEW) { id } }`],
  ['widen a share', ADMINS, VIEWERS, (s) => `mutation { collectionShare(id: "${s.collection}", schoolId: "${s.viewingSchool}", access: EDIT) { id } }`],
  ['end a share', [...ADMINS, 'viewAdmin'], VIEWERS, (s) => `mutation { collectionUnshare(id: "${s.collection}", schoolId: "${s.viewingSchool}") { id } }`],

  ["add a school's printer", MANAGERS, MEMBERS, (s) => `mutation { printerCreate(schoolId: "${s.school}", input: ${PRINTER}) { id } }`],
  ["change a school's printer", MANAGERS, MEMBERS, (s) => `mutation { printerUpdate(id: "${s.printer}", input: ${PRINTER}) { id } }`],
  ["delete a school's printer", MANAGERS, MEMBERS, (s) => `mutation { printerDelete(id: "${s.printer}") }`],
  ["change a teacher's printer", ['teacher'], [], (s) => `mutation { printerUpdate(id: "${s.own.printer}", input: ${PRINTER}) { id } }`],
  ["delete a teacher's printer", ['teacher'], [], (s) => `mutation { printerDelete(id: "${s.own.printer}") }`],
];

// prettier-ignore
export const accountRules: Rule[] = [
  ['ask who is signed in', EVERYONE, [], () => '{ viewer { id } }'],
  ['ask how to sign in', EVERYONE, [], () => '{ installation { signUpOpen } }'],
  ['ask for a reset mail', EVERYONE, [], (_, me) => `mutation { passwordResetRequest(email: "${me}@example.org") }`],
  ['read a reset link', EVERYONE, [], (s) => `{ passwordResetEmail(token: "${s.own.resetToken}") }`],
  ['reset a password, with no link', [], [], (s) => `mutation { passwordReset(token: "${s.cast.teacher.id}", password: "taken over") }`],

  ['read their account', IN_PERSON, TOKENS, () => '{ account { signIns { id } } }'],
  ['choose their language', IN_PERSON, TOKENS, () => 'mutation { accountSetLanguage(language: null) { id } }'],
  ['change their name', IN_PERSON, TOKENS, () => 'mutation { accountRename(name: "New") { id } }'],
  ['change their address', IN_PERSON, TOKENS, () => `mutation { accountChangeEmail(email: "new@example.org", password: "${PASSWORD}") { id } }`],
  ['change their password', IN_PERSON, TOKENS, () => `mutation { passwordChange(currentPassword: "${PASSWORD}", newPassword: "a new one") }`],
  ['delete their account', IN_PERSON, TOKENS, () => `mutation { accountDelete(password: "${PASSWORD}") }`],
  ['end their other sign-ins', IN_PERSON, TOKENS, () => 'mutation { signInEndOthers }'],
  ['make an API token', IN_PERSON, TOKENS, () => 'mutation { apiTokenCreate(name: "New", readOnly: false) { id } }'],
  ["end a teacher's sign-in", ['teacher'], TOKENS, (s) => `mutation { signInEnd(id: "${s.own.signIn}") }`],
  ["revoke a teacher's token", ['teacher'], TOKENS, (s) => `mutation { apiTokenRevoke(id: "${s.own.apiToken}") }`],
  ["unlink a teacher's provider", ['teacher'], TOKENS, () => 'mutation { providerUnlink(id: "oidc") }'],

  ["see the server's status", ['operator'], SIGNED_IN, () => '{ serverStatus { failedJobCount } }'],
  ["choose the backup's hour", ['operator'], SIGNED_IN, () => 'mutation { backupHourSet(hour: 4) { timeZone } }'],
  ['list accounts', ['operator'], SIGNED_IN, () => '{ accounts { totalCount } }'],
  ['name an operator', ['operator'], SIGNED_IN, (s) => `mutation { accountSetRights(id: "${s.cast.admin.id}", input: { isOperator: true }) { id } }`],
  ["make a teacher's reset link", ['operator'], SIGNED_IN, (s) => `mutation { accountCreateResetLink(id: "${s.cast.teacher.id}") }`],
  ["withdraw a teacher's reset links", ['operator'], SIGNED_IN, (s) => `mutation { accountWithdrawResetLinks(id: "${s.cast.teacher.id}") { resetLinkCount } }`],
  ["correct a teacher's address", ['operator'], SIGNED_IN, (s) => `mutation { accountSetEmail(id: "${s.cast.teacher.id}", email: "new@example.org") { id } }`],
  ['ask which schools would lose their admin', ['operator'], SIGNED_IN, (s) => `{ schoolsToHandOver(accountId: "${s.cast.admin.id}") { name } }`],
  ["delete a teacher's account", ['operator'], SIGNED_IN, (s) => `mutation { accountRemove(id: "${s.cast.teacher.id}") }`],
];
