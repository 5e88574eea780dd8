import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('render', {
  unprintable: 'No font here has {character}. Remove or replace it.',
  unknownCommand: 'The formula has “{command}”, which is not a known command. Check its spelling.',
  unpairedBraces: 'The formula’s curly brackets are not in pairs. Close each one that opens.',
  unpairedCommands:
    'The formula opens something that it does not close. Each \\left needs a \\right, and each \\begin an \\end.',
  missingPart: 'A part of the formula is missing, such as the bottom of a fraction. Fill it in.',
  doubleScript:
    'The formula has two powers, or two lowered parts, in a row. Put curly brackets round one.',
  strayCharacter:
    'The formula has “{character}” where it cannot be. To show it, write “\\{character}”.',
  ownCommand: 'The formula makes a command of its own. Write it out in full.',
  unreadableFormula: 'The formula cannot be read. Check how it is written.',
  emptyFormula: 'The formula shows nothing. Fill it in, or remove it.',
  emojiInFormula: 'A formula cannot hold an emoji. Put the emoji beside it.',
  formulaTooComplex: 'The formula has too many parts. Split it into smaller ones.',
  formulaTooLarge: 'The formula is too wide or too tall to print. Split it into smaller ones.',
  tooManyLetters:
    'These cards have more different letters than one PDF holds. Print them in parts.',
  tooManyPngs:
    'PNG files are made for up to {most} cards, and this has {count}. Choose fewer cards, or a PDF.',
  pictureTooHeavy: 'This picture is over 25 MB. Save a smaller copy of it.',
  notAPicture:
    'This file is not a JPEG, PNG, WebP, GIF, AVIF, HEIC or SVG picture. Save it as one.',
  damagedPicture: 'This {format} picture is damaged or incomplete. Save it again, or use another.',
  tooManyPixels:
    'This picture is {width} × {height} pixels, over the limit of {megapixels, number} megapixels. Save a smaller copy of it.',
  tooManyPixelsForKind:
    'This picture is {width} × {height} pixels, over the limit of {megapixels, number} megapixels for its kind. Save a smaller copy of it.',
});
