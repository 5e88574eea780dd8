import { cardOf, type WorkingCopy } from './working-copy';

/** Text without its case and its accents. */
export function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .trim();
}

export function findCards(copy: WorkingCopy, words: string): string[] {
  const wanted = fold(words);
  if (!wanted) return [];
  return copy.order.filter((id) => {
    const { front, back } = cardOf(copy, id);
    return fold([front.text, front.hint, back.text, back.hint].join('\n')).includes(wanted);
  });
}
