import { searchableTextsOf, toSearchText } from '@deckwright/deck';
import { cardOf, type WorkingCopy } from './working-copy';

export function findCards(copy: WorkingCopy, words: string): string[] {
  const wanted = toSearchText(words.trim());
  if (!wanted) return [];
  return copy.order.filter((id) => {
    const { front, back } = cardOf(copy, id);
    return toSearchText([front, back].flatMap(searchableTextsOf).join('\n')).includes(wanted);
  });
}
