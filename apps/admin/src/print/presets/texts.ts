import { defineTexts } from '../../language/define-texts';

export const texts = defineTexts('print.presets', {
  title: 'Saved choices',
  about:
    'Save the game and the options that you chose, and use them with any deck. The cards and the code are not saved.',
  none: 'No choices are saved yet.',
  saveNew: 'Save the current choices',
  name: 'Name',
  sampleName: 'Friday test',
  owner: 'Who can use them',
  onlyMe: 'Only me',
  save: 'Save',
  use: 'Use',
  useNamed: 'Use “{name}”',
  inUse: 'Now using “{name}”.',
  replace: 'Replace',
  replaceNamed: 'Replace “{name}”',
  replaceQuestion: 'Replace “{name}”?',
  replaceLoses:
    '{owner, select, school {The current choices will take their place, for everyone in the school.} other {The current choices will take their place.}}',
  delete: 'Delete',
  deleteNamed: 'Delete “{name}”',
  deleteQuestion: 'Delete “{name}”?',
  deleteLoses:
    '{owner, select, school {Nobody in the school can use these choices after that.} other {You cannot use these choices after that.}}',
});
