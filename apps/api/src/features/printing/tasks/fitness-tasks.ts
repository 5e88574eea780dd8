import { hasFormula, isEmptyFace, type Locale, type Warning } from '@deckwright/deck';
import { dealGame, type Deck, type DeckCard, findClashes, layOutDeal } from '@deckwright/games';
import {
  describeCharacter,
  formulaProblemOf,
  type PrintOptions,
  unprintableCharacterOf,
} from '@deckwright/layout';
import { measurer } from '@deckwright/render';
import { fromJson, type Json } from '../../../platform/threads/json';
import type { TaskHost } from '../../../platform/threads/protocol';
import { say } from '../messages';
import { toolsFor } from './printout';

function characterProblem({ id, front, back }: DeckCard): Warning[] {
  const character =
    unprintableCharacterOf(front, measurer) ?? unprintableCharacterOf(back, measurer);
  if (character === undefined) return [];
  const message = say.unprintable({ character: describeCharacter(character) });
  return [{ code: 'UNPRINTABLE_CHARACTER', message, cardIds: [id] }];
}

async function formulaProblems(deck: Deck, { typeface }: PrintOptions): Promise<Warning[]> {
  const cards = deck.cards.filter(({ front, back }) => hasFormula(front) || hasFormula(back));
  if (cards.length > 0) await measurer.loadFormulas();
  return cards.flatMap((card) => {
    // A character that no font has is named once, as that.
    if (characterProblem(card).length > 0) return [];
    const message =
      formulaProblemOf(card.front, { measurer, typeface, language: deck.frontLanguage }) ??
      formulaProblemOf(card.back, { measurer, typeface, language: deck.backLanguage });
    return message ? [{ code: 'UNREADABLE_FORMULA', message, cardIds: [card.id] }] : [];
  });
}

/** Unlike a preview it refuses no deck, since a deck that is being typed may hold anything. */
export async function findProblems(
  { deck: json, print, locale }: { deck: Json<Deck>; print: PrintOptions; locale: Locale },
  host: TaskHost,
): Promise<Warning[]> {
  const deck = fromJson(json);
  const unprintable = [
    ...deck.cards.flatMap(characterProblem),
    ...(await formulaProblems(deck, print)),
  ];
  const clashes = findClashes(deck.cards).map((clash) => ({ code: 'CLASH', ...clash }));
  const problems = [...clashes, ...unprintable];

  const skipped = new Set(unprintable.flatMap(({ cardIds }) => cardIds));
  const cardIds = deck.cards
    .filter(({ id, front, back }) => !skipped.has(id) && !(isEmptyFace(front) && isEmptyFace(back)))
    .map(({ id }) => id);
  if (cardIds.length === 0) return problems;

  const tools = toolsFor(host, locale);
  const deal = dealGame({
    deck,
    wording: tools.wording,
    game: { flashcards: {} },
    seed: 'fit',
    cardIds,
  });
  const warnings = (await layOutDeal(deal, print, tools)).warnings();
  return [...problems, ...warnings.filter((warning) => warning.cardIds.length > 0)];
}
