import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('decks', {
  schoolFull:
    'A school’s decks may take up {megabytes, number} MB. Delete some that are not needed.',
  accountFull:
    'Your private decks may take up {megabytes, number} MB. Delete some that are not needed.',
  tooManyCards:
    'A deck holds at most {most, number} cards, and this would make {count, number}. Split it into several decks.',
  tooMuchText: 'A deck holds at most {megabytes, number} MB of text. Split it into several decks.',
  tooManySearchWords: 'Search for at most {most, number} words.',
  noneChosen: 'Choose at least one deck.',
  tooManyToExport:
    'Export at most {most, number} chosen decks at a time, or export a whole collection.',
  archiveName: '{others, plural, =0 {{title}} other {{title} and # more}}',
  titleEmpty: 'The title cannot be empty.',
  titleTooLong: 'The title can have at most {most, number} characters.',
  tagEmpty: 'A tag cannot be empty.',
  tagTooLong: 'A tag can have at most {most, number} characters.',
  notALanguage: '"{tag}" is not a language code. Use one such as fr, pt-BR or zh-Hant.',
  tooManyTags: 'A deck can have at most {most, number} tags.',
  changedDetail:
    '{field, select, frontLanguage {the language of the fronts} backLanguage {the language of the backs} other {the title}}',
});
