import { defineTexts } from '../language/define-texts';

export const texts = defineTexts('schools', {
  loan: '{deckCount, plural, one {# deck} other {# decks}} · shared by {school} to {access, select, EDIT {edit} other {view}}',
  fromOtherSchools: 'From other schools',
  handBack: 'Give back',
  handBackNamed: 'Give back {title}',
  askHandBack: 'Give back {title}?',
  afterHandingBack: 'Your school loses its decks, and keeps any copies that it has made.',
  yourSchoolsCode: 'Your school’s code',
  aboutOwnCode:
    'Give it to a school that wants to share a collection with you. It shows them nothing but your school’s name.',

  decksStay: 'No deck is deleted with it.',
  decksNeedAPlace:
    'No deck is deleted with it. If it has any, first make another collection to take them.',
  askDeleteCollection: 'Delete {title}?',
  deleteCollection: 'Delete collection',
  moveAnyDecksTo: 'Move any decks to',
  sharedWithOtherSchools: 'Shared with other schools',
  borrowersLoseIt: 'The schools that it is shared with will lose it.',
  moreFor: 'More for {title}',
  rename: 'Rename',
  delete: 'Delete',
  renameCollection: 'Rename collection',

  decks: '{deckCount, plural, one {# deck} other {# decks}}',
  decksSharedWith: '{deckCount, plural, one {# deck} other {# decks}} · shared with {schools}',
  newCollection: 'New collection',
  createCollection: 'Create collection',
  collections: 'Collections',
  noCollections:
    'None yet. A collection holds decks that everyone in the school can see, and that stay when their author leaves.',
  share: 'Share',
  shareNamed: 'Share {title}',

  linkMade: 'A link made {when}',
  until: 'until {lastDay}',
  invitations: 'Invitations',
  aboutInvitations: 'Links that nobody has used yet.',
  withdraw: 'Stop the link',
  withdrawNamed: 'Stop the link: {name}',
  askWithdraw: 'Stop this invitation link?',
  withdrawn: 'That link no longer works.',
  afterWithdrawing: '{name}: the link stops working, and cannot be brought back.',

  aboutInvitation:
    'It lets one person join as {role, select, ADMIN {an admin} TEACHER {a teacher} other {a reader}} within 14 days, and create an account if they have none.',
  sendThemThisLink: 'Send them this link',
  invitationLink: 'Invitation link',
  ownComputerOnly:
    'This address works only on this computer. To let colleagues in, start Deckwright with HOST and PUBLIC_URL set, and open it at that address.',
  inviteSomeone: 'Invite someone',
  makeLink: 'Make a link',
  invitee: 'Who is it for?',
  aboutInvitee: 'Optional. It helps you tell your invitations apart.',
  role: 'Role',

  joinSchool: 'Join {schoolName}',
  invitedWithoutAccount:
    'You are invited as {role, select, ADMIN {an admin} TEACHER {a teacher} other {a reader}}. Create an account to use the school’s decks.',
  invitedWithAccount:
    'You are invited as {role, select, ADMIN {an admin} TEACHER {a teacher} other {a reader}}. You are signed in as {email}.',
  useAnotherAccount: 'Use another account',
  joined: 'You have joined {name}.',
  linkEnded: 'This link no longer works',
  goToDeckwright: 'Go to Deckwright',
  backToYourLibrary: 'Back to your library',
  join: 'Join',

  afterOwnDemotion: 'Only another admin can make you an admin again.',
  afterPromotion:
    'An admin can share collections, take decks out of the school and remove anyone, you too.',
  afterDemotion: 'They stop being an admin, and the invitations that they made stop working.',
  roleChanged:
    '{name} is now {role, select, ADMIN {an admin} TEACHER {a teacher} other {a reader}}.',
  askOwnRole: 'Become {role, select, ADMIN {an admin} TEACHER {a teacher} other {a reader}}?',
  askRole: 'Make {name} {role, select, ADMIN {an admin} TEACHER {a teacher} other {a reader}}?',
  you: '{name} (you)',
  roleOf: 'Role of {name}',
  removeNamed: 'Remove {name}',
  changeMyRole: 'Change my role',
  changeTheirRole: 'Change their role',
  askRemove: 'Remove {name}?',
  remove: 'Remove',
  afterRemoving: 'They lose access at once. The decks that they made for the school stay here.',
  people: 'People',

  reader: 'Reader',
  aboutReader: 'Views, prints and exports decks.',
  teacher: 'Teacher',
  aboutTeacher: 'Edits and prints decks, and makes collections.',
  admin: 'Admin',
  aboutAdmin: 'Does all that a teacher does, and manages people and sharing.',

  settings: 'Settings',
  renameSchool: 'Rename school',
  leaveSchool: 'Leave school',
  deleteSchool: 'Delete school',
  name: 'Name',
  askLeave: 'Leave {name}?',
  leave: 'Leave',
  afterLeaving:
    'Its decks stay with the school, even those that you made, and you can no longer open or print them. Your private decks stay yours.',
  askDeleteSchool: 'Delete {name}?',
  afterDeletingSchool:
    'Its collections, and the decks in its bin, are deleted for ever. Its people keep their accounts. A school that still has other decks cannot be deleted.',

  yourRoleHere:
    'You are {role, select, ADMIN {an admin} TEACHER {a teacher} other {a reader}} here.',
  aboutNotMember: 'Check the link, or ask an admin of the school for an invitation.',
  notMember: 'You are not in this school',
  seeYourSchools: 'See your schools',
  schools: 'Schools',

  joinOrStart:
    'A school keeps one library for its teachers. To join one, ask its admin for an invitation link. Or start your own.',
  joinOrAsk:
    'A school keeps one library for its teachers. To join one, ask its admin for an invitation link. To start one, ask whoever runs Deckwright here.',
  peopleAndRole:
    '{count, plural, one {# person} other {# people}} · You are {role, select, ADMIN {an admin} TEACHER {a teacher} other {a reader}}',
  newSchool: 'New school',
  createSchool: 'Create school',
  aboutSchoolName: 'A school or a department. You will be its admin.',
  library: 'Library',
  noSchools: 'You are not in a school yet',

  canView: 'Can view',
  aboutCanView: 'They can print, export and copy its decks.',
  canEdit: 'Can edit',
  aboutCanEdit: 'Their teachers can also change and add decks.',
  accessFor: 'Access for {name}',
  takeBack: 'Take back',
  takeBackFrom: 'Take back from {name}',
  askTakeBack: 'Take it back from {name}?',
  afterTakingBack:
    'They lose its decks at once, even those that they added, and keep any copies that they have made. To share it again, you will need their code.',
  theOtherSchoolsCode: 'The other school’s code',
  aboutOtherCode: 'Ask them for it. It is at the bottom of their school’s page.',
  access: 'Access',
  done: 'Done',
});
