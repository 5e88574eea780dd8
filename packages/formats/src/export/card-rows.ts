import { isBlank, type Locale, type Message, type Words } from '@deckwright/deck';
import type { ListCard } from '../deck';
import { columnNames, ownWords } from '../own-words';
import { cleanCell, cleanWords } from '../table';
import { say } from '../messages';

/** The two sides, and then their hints. */
export type CardCells = [front: Words, back: Words, frontHint: Words, backHint: Words];

/** A carriage return would end a row, and a control character would make a file look binary. */
export function cellsOf({ front, back }: ListCard): CardCells {
  return [
    cleanWords(front),
    cleanWords(back),
    { text: cleanCell(front.hint) },
    { text: cleanCell(back.hint) },
  ];
}

/** For a file that holds no pictures. A card with nothing else says so, and keeps its row. */
export function textCellsOf(card: ListCard, language?: Locale): CardCells {
  const cells = cellsOf(card);
  const hasPicture = card.front.picture !== null || card.back.picture !== null;
  if (hasPicture && cells.every(({ text }) => isBlank(text)))
    cells[0] = { text: ownWords(language)(say.onlyPicture()) };
  return cells;
}

/** A header and a row a card. The hints get columns only in a deck that has any. */
export function cardRows(cards: ListCard[], language?: Locale): Words[][] {
  const width = cards.some(({ front, back }) => front.hint || back.hint) ? 4 : 2;
  const header = columnNames(language).map((text) => ({ text }));
  return [header, ...cards.map((card) => textCellsOf(card, language))].map((cells) =>
    cells.slice(0, width),
  );
}

export function picturesLeftOut(count: number): Message {
  return say.exportLacksPictures({ count });
}
