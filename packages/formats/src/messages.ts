import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('formats', {
  damaged: 'This file is damaged or incomplete. Save or export it again.',
  newerArchive: 'This archive is from a newer Deckwright. Update this one to import it.',
  wrongManifest: 'This archive’s {file} is wrong at “{path}”.',
  lacksPicture: 'This archive is missing its picture “{picture}”. Export it again.',
  wrongFormatting: 'In this archive, card {card, number} of “{deck}” cannot be read. {reason}',
  holdsNul: 'Row {row} holds a NUL character, which is not text. Remove it.',
  garbled:
    'Row {row} reads “{text}”, which does not look right. Choose the file’s encoding, or save it again as CSV UTF-8.',
  noCards: 'No cards were found. A list needs at least one row with a word in it.',
  noSuchColumn: 'This list has no column {column}. Counted from 0, its last is {last}.',
  columnTwice: 'One column is chosen twice. Give each part of the card its own.',
  zipWithoutPictures: 'This zip file holds no pictures. Unpack it and choose the list inside.',
  fileTooLarge:
    'A file may be up to {megabytes, number} MB. Split the list, or export it without pictures.',
  unpacksTooLarge:
    'This file unpacks to more than {megabytes, number} MB. Export a part of it at a time.',
  archiveTooLarge: 'An archive may be up to {megabytes, number} MB. Export a deck at a time.',
  partTooLarge:
    'A part of this file unpacks to more than {megabytes, number} MB. Export less at a time.',
  tooMuchText: 'This is more text than can be read at once. Split the list into smaller files.',
  tooManyCards:
    'A deck holds up to {most, number} cards, and this list has more. Split it in parts.',
  tooManyColumns:
    'Row {row} has more than {most, number} columns. Give each card a row of its own.',
  faceTooLong: 'Row {row} has more than {most, number} characters on one side. Shorten it.',
  isPdf: 'This is a PDF. Open it, copy the list, and paste that instead.',
  isRichText: 'This is a rich text document. Open it, copy the list, and paste that instead.',
  isXml: 'This is an XML file. Open it, copy the list, and paste that instead.',
  isJson: 'This is a JSON file. Save the list as CSV or XLSX.',
  isOldOffice:
    'This is an older Office file, or one with a password. Save it as XLSX or DOCX with no password, or copy the list and paste it.',
  isPicture: 'This is a picture. Add it as a picture, not as a list.',
  isPresentation: 'This is a presentation. Open it, copy the list, and paste that instead.',
  isIWork: 'This is a Numbers or Pages file. Export it as XLSX or CSV.',
  isBinaryWorkbook: 'This is a binary workbook. Save it as XLSX.',
  isDocument:
    'This kind of document cannot be read. Save it as DOCX, or copy the list and paste it.',
  pictureColumn: 'The picture',
  fileNameColumn: 'Its name',
  frontColumn: 'Front',
  backColumn: 'Back',
  frontHintColumn: 'Front hint',
  backHintColumn: 'Back hint',
  sheetName: 'Cards',
  ankiCard: 'Card',
  exportLacksPictures:
    'This file holds no pictures, so {count, plural, one {# card is without its picture} other {# cards are without their pictures}}. An Anki package or an archive keeps them.',
  onlyPicture: '[picture]',
  noSuchSheet: 'There is no sheet “{sheet}”. Choose one of: {sheets}.',
  notAList:
    'This file is not a list. Choose a CSV, text, XLSX, ODS, Word or Anki file, or a Deckwright archive.',
  unknownEncoding: '“{name}” is not a known encoding. Try utf-8 or windows-1252.',
  emptySeparator: 'The separator between cards cannot be empty.',
  sameSeparators: 'Choose different separators between the sides and between the cards.',
  tooManyEntries: 'This zip holds too many files. Take a part of them at a time.',
  hasPassword: 'This file has a password. Save it without one.',
});
