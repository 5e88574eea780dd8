import { defineTexts } from '../../language/define-texts';

export const texts = defineTexts('sendCards', {
  toAnotherDeck: 'To another deck',
  title: 'Copy or move {count, plural, one {# card} other {# cards}}',
  findDeck: 'Find a deck, or type a new title',
  deck: 'Deck',
  newDeck: 'New private deck: “{title}”',
  cards: '{count, plural, one {# card} other {# cards}}',
  private: 'Private',
  noOtherDeck: 'You have no other deck to add to. Type a title to make one.',
  sidesSwap: 'That deck has its languages the other way round, so fronts and backs change places.',
  pictureWaiting: 'A picture on these cards is not saved yet. Try again when it is.',
  cancel: 'Cancel',
  copy: 'Copy',
  move: 'Move',
  copied: 'Copied {count, plural, one {# card} other {# cards}} to “{title}”',
  moved: 'Moved {count, plural, one {# card} other {# cards}} to “{title}”',
  undo: 'Undo',
  stillThere: 'The cards are also still in “{title}”.',
});
