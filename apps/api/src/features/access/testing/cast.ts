// Hill School owns a collection. It lends it to one school to view and to another to edit, and has
// taken it back from a third.

export const MEMBERS = ['reader', 'teacher', 'admin', 'adminToken', 'readOnlyToken'];
export const VIEW_PARTNERS = ['viewReader', 'viewTeacher', 'viewAdmin'];
export const EDIT_PARTNERS = ['editReader', 'editTeacher', 'editAdmin'];
/** The former member wrote the deck, uploaded its picture and printed it. */
const OUTSIDERS = ['stranger', 'operator', 'former', 'formerToken', 'formerPartner'];

export const VIEWERS = [...MEMBERS, ...VIEW_PARTNERS, ...EDIT_PARTNERS];
export const SIGNED_IN = [...VIEWERS, ...OUTSIDERS];
/** The pupil sends the token of a link to the shared deck, as if it were an account's. */
export const ANONYMOUS = ['nobody', 'pupil'];
export const EVERYONE = [...SIGNED_IN, ...ANONYMOUS];

/** Both tokens are the admin's. The read-only one is refused every change, whatever a row says. */
export const ADMINS = ['admin', 'adminToken', 'readOnlyToken'];
export const MANAGERS = [...ADMINS, 'teacher'];
export const EDITORS = [...MANAGERS, 'editTeacher', 'editAdmin'];

export const TOKENS = ['adminToken', 'readOnlyToken', 'formerToken'];
export const IN_PERSON = SIGNED_IN.filter((name) => !TOKENS.includes(name));
