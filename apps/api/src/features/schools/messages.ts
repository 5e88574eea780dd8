import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('schools', {
  invitationUnusable:
    'This invitation has been used, was stopped or is too old. Ask the school for a new link.',
  alreadyMember: 'You are already a member of {school}.',
  noteEmpty: 'The note cannot be empty.',
  noteTooLong: 'The note can have at most {most, number} characters.',
  needsAdmin: '{school} needs an admin. Make someone else an admin first, or delete the school.',
  nameEmpty: "The school's name cannot be empty.",
  nameTooLong: "The school's name can have at most {most, number} characters.",
  mayNotFound: 'Ask whoever runs this installation to let you start a school.',
  hasDecks: 'This school still has decks. Move or delete them first.',
});
