import { defineTexts } from '../../language/define-texts';

export const texts = defineTexts('editor.pictures', {
  forThisCard: 'For this card',
  animals: 'Animals and nature',
  food: 'Food and drink',
  travel: 'Travel and places',
  activities: 'Activities',
  objects: 'Objects',
  faces: 'Faces and feelings',
  people: 'People and body',
  symbols: 'Symbols',
  flags: 'Flags',
  searchEmoji: 'Search emoji',
  groupOfEmoji: 'Group of emoji',
  noEmoji: 'No emoji by that name. Try a simpler word, or one in English.',
  emoji: 'Emoji',

  pictureFor: 'Picture or emoji for the {side, select, front {front} other {back}}',
  takePhoto: 'Take a photo',
  chooseFile: 'Choose a file',
  removePicture: 'Remove the picture',
  pasteOrDrop:
    'You can also paste or drop pictures straight onto a card. Several fill the cards below.',

  description: 'Description',
  descriptionHelp: 'Read aloud to someone who cannot see the picture.',
  credit: 'Credit',
  creditHelp: 'Who made the picture, and its licence. It is printed with the cards.',
  saveNotes: 'Save',

  shoot: 'Take the photo',
  noCamera: 'No camera could be opened. Allow this site to use it, or go back and choose a file.',
  whatCameraSees: 'What the camera sees',
  back: 'Back',
});
