import { deckLimits, Refusal } from '@deckwright/deck';
import type { ImportedDeck } from '@deckwright/formats';
import type { DeckImportInput } from './import-input';
import { say } from './messages';

function titleOfFile(name: string): string {
  return name.replace(/\.\w{1,7}$/, '').replaceAll('_', ' ');
}

/** A heading may be a whole paragraph. */
function shortened(title: string): string {
  return title.slice(0, deckLimits.charactersInTitle).toWellFormed();
}

/** The decks of a list that the input asks for, with the titles and languages that they are to have. */
export function chooseDecks(
  found: ImportedDeck[],
  input: DeckImportInput,
  fileName = '',
): ImportedDeck[] {
  const decks = found.map((deck) => ({
    ...deck,
    title:
      (found.length === 1 ? input.title : null) ??
      (shortened(deck.title) || input.title || shortened(titleOfFile(fileName))),
    frontLanguage: input.frontLanguage ?? deck.frontLanguage,
    backLanguage: input.backLanguage ?? deck.backLanguage,
  }));
  if (!input.decks) return decks;
  const indexes = new Set(input.decks.map(({ index }) => index));
  if (indexes.size === 0 || indexes.size < input.decks.length) {
    throw new Refusal('BAD_USER_INPUT', say.decksOnce());
  }
  return input.decks.map(({ index, title, frontLanguage, backLanguage }) => {
    const deck = decks[index];
    if (!deck)
      throw new Refusal('BAD_USER_INPUT', say.noSuchDeck({ index, last: decks.length - 1 }));
    return {
      ...deck,
      title: title ?? deck.title,
      frontLanguage: frontLanguage === undefined ? deck.frontLanguage : frontLanguage,
      backLanguage: backLanguage === undefined ? deck.backLanguage : backLanguage,
    };
  });
}
