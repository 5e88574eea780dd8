import { requirePage, type PrintDocument } from '../document';
import type { Frame } from '../frame';
import { PAPERS, type PrintOptions } from '../options';
import { isCardDocument } from './card-document';
import { paginate } from './paginate';

export interface JoinedDocument extends PrintDocument {
  /** On the sheets that print. A page that is not cut up counts as one. */
  cardCount: number;
}

function cardsOn(part: PrintDocument, sheet: number): number {
  if (!isCardDocument(part)) return 1;
  const { cardCount, cardsPerSheet } = part;
  return Math.max(0, Math.min(cardsPerSheet, cardCount - (sheet - 1) * cardsPerSheet));
}

/**
 * Whole documents one after another. It is their sheets that are joined, not their pages, so every
 * back stays behind its front in any duplex mode. Among two-sided parts, a one-sided one gets blank backs.
 */
export function joinDocuments(
  title: string,
  parts: readonly PrintDocument[],
  options: Pick<PrintOptions, 'paper' | 'sheets'>,
): JoinedDocument {
  const duplex = parts.find((part) => part.duplex !== null)?.duplex ?? null;
  const sheetsInGame = parts.reduce((sum, part) => sum + part.sheetCount, 0);
  const { sheets, pageCount, sideOf, pagesOf } = paginate(sheetsInGame, duplex, options.sheets);
  const whole = { sheetsInGame, sheetCount: sheets.length, firstSheet: sheets[0] ?? 0 };

  const sources: { part: PrintDocument; sheet: number }[] = [];
  for (const alone of parts) {
    // Only cards that have backs are folded, but a printer flips every sheet.
    const labelled = { duplex: duplex === 'FOLD' ? alone.duplex : duplex };
    const part = isCardDocument(alone)
      ? alone.renumbered({ ...whole, ...labelled, sheetsBefore: sources.length })
      : alone;
    for (let sheet = 1; sheet <= part.sheetCount; sheet++) sources.push({ part, sheet });
  }

  function page(number: number): Frame {
    requirePage(number, pageCount);
    const { sheet, side } = sideOf(number);
    const source = sources[sheet];
    const own = source?.part.pagesOf(source.sheet)[side];
    return source && own ? source.part.page(own) : { items: [], ...PAPERS[options.paper] };
  }
  const cardCount = sheets
    .flatMap((sheet) => sources[sheet] ?? [])
    .reduce((sum, { part, sheet }) => sum + cardsOn(part, sheet), 0);
  return { title, duplex, pageCount, sheetCount: sheets.length, page, pagesOf, cardCount };
}
