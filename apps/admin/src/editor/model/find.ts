import { fold } from '../../ui/fold';
import { cardOf, type WorkingCopy } from './working-copy';

export function findCards(copy: WorkingCopy, words: string): string[] {
  const wanted = fold(words);
  if (!wanted) return [];
  return copy.order.filter((id) => {
    const { front, back } = cardOf(copy, id);
    return fold([front.text, front.hint, back.text, back.hint].join('\n')).includes(wanted);
  });
}
