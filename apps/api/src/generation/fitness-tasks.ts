import {
  assessGames,
  type Deck,
  type DeckCard,
  findClashes,
  type GameAssessment,
} from '@deckwright/games';
import { describeCharacter, isEmptyFace, type PrintOptions } from '@deckwright/layout';
import { measurer } from '@deckwright/render';
import { fromJson, type Json } from '../threads/json';
import type { TaskHost } from '../threads/messages';
import type { CardProblem } from './deck-fitness-resolver';
import { findWarnings, plan } from './print-tasks';

export function assessDeck({
  deck,
  pupils,
}: {
  deck: Json<Deck>;
  pupils?: number | null;
}): GameAssessment[] {
  return assessGames(fromJson(deck), pupils);
}

function clashProblems(cards: readonly DeckCard[]): CardProblem[] {
  const rowOf = new Map(cards.map(({ id }, index) => [id, index + 1]));
  return findClashes(cards).map((cardIds) => {
    const rows = cardIds.slice(0, 5).map((id) => String(rowOf.get(id)));
    const named = new Intl.ListFormat('en-GB').format(
      cardIds.length > 5 ? [...rows, 'others'] : rows,
    );
    return {
      code: 'CLASH',
      cardIds,
      message: `Rows ${named} share a front or a back, so pupils cannot tell which answer is right.`,
    };
  });
}

function characterProblem({ id, front, back }: DeckCard): CardProblem[] {
  const character = [front.text, front.hint, back.text, back.hint]
    .map((text) => measurer.findUnprintable(text))
    .find(Boolean);
  if (character === undefined) return [];
  const message = `No font here can print ${describeCharacter(character)}. Replace or remove it.`;
  return [{ code: 'UNPRINTABLE_CHARACTER', message, cardIds: [id] }];
}

/** Unlike a preview it refuses no deck, since a deck that is being typed may hold anything. */
export async function findProblems(
  { deck: json, print }: { deck: Json<Deck>; print: PrintOptions },
  host: TaskHost,
): Promise<CardProblem[]> {
  const deck = fromJson(json);
  const unprintable = deck.cards.flatMap(characterProblem);
  const problems = [...clashProblems(deck.cards), ...unprintable];

  const skipped = new Set(unprintable.flatMap(({ cardIds }) => cardIds));
  const cardIds = deck.cards
    .filter(({ id, front, back }) => !skipped.has(id) && !(isEmptyFace(front) && isEmptyFace(back)))
    .map(({ id }) => id);
  if (cardIds.length === 0) return problems;

  const order = { game: { flashcards: {} }, seed: 'fit', clashes: 'KEEP', cardIds } as const;
  const { printable } = await plan({ deck: json, order, print, format: 'PDF' }, host);
  return [...problems, ...(await findWarnings(printable, host))];
}
