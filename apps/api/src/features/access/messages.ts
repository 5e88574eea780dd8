import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('access', {
  notFound:
    'There is no such {thing, select, account {account} cardToFollow {card to follow} card {card} collection {collection} deckInBin {deck in the bin} deck {deck} file {file} invitation {invitation} link {link} member {member} picture {picture} print {print} printer {printer} provider {provider} school {school} signIn {sign-in} starterDeck {starter deck} token {token} version {version of this deck} other {thing}}, or you may not see it. Check the link or the ID.',
  mayNotView: 'You may not see this.',
  mayNotEdit: 'You may read this but not change it. Make a copy, or ask an admin of its school.',
  mayNotManage: 'Only teachers of the school that owns this may move, rename or delete it.',
  mayNotAdminister: 'Only an admin of the school that owns this may do that.',
  mayNotLink:
    'Only teachers of the school that owns this deck may make a link to it. Make a copy, and link to that.',
  adminsOnly: 'Only an admin of this school may do that.',
  teachersOnly: 'Only a teacher or admin of this school may do that.',
});
