import { htmlOf, isTextColour, TEXT_COLOURS, type Words } from '@deckwright/deck';
import type { Card } from './card';
import { bothSides, withField, type Block, type Field } from './cells';
import type { Patch } from './commands';

/** The columns of a block that is copied or pasted. */
const columns = [...bothSides('text'), ...bothSides('hint')];

/** The block as patches, with its first column at `field`, and whether any text fell off the right. */
export function patchesOf(block: Block, field: Field): { patches: Patch[]; isCut: boolean } {
  const targets = columns.slice(
    columns.findIndex(({ side, part }) => side === field.side && part === field.part),
  );
  // Pasted at the back, a second column is the back's own hint.
  if (field.side === 'back' && field.part === 'text') targets.splice(1, 1);
  const patches = block.map((cells) =>
    cells.reduce((patch: Patch, words, index) => {
      const target = targets[index];
      return target ? withField(patch, target, words) : patch;
    }, {}),
  );
  const isCut = block.some((cells) => cells.slice(targets.length).some(({ text }) => text));
  return { patches, isCut };
}

/** The columns that whole cards are copied in. */
export function columnsOf(cards: readonly Card[]): Field[] {
  return cards.some(({ front, back }) => front.hint || back.hint) ? columns : bothSides('text');
}

/** What goes on the clipboard, by its type. */
export type Copied = Record<'text/plain' | 'text/html', string>;

/** Other programs do not know the colours by name. */
function portableHtml(words: Words): string {
  return htmlOf(words).replace(/<span class="(\w+)"/g, (tag, name: string) =>
    isTextColour(name) ? `${tag} style="color:${TEXT_COLOURS[name]}"` : tag,
  );
}

/** Marks a copy from inside one cell, whose lines are not rows. */
export const ONE_CELL = 'data-deckwright-cell';

export function copyOfWords(words: Words): Copied {
  const html = `<span ${ONE_CELL} style="white-space:pre-wrap">${portableHtml(words)}</span>`;
  return { 'text/plain': words.text, 'text/html': `<meta charset="utf-8">${html}` };
}

function textCell({ text }: Words): string {
  const flat = text.replaceAll('\t', ' ');
  return flat.includes('\n') ? `"${flat.replaceAll('"', '""')}"` : flat;
}

/** Without these styles, Excel makes a date of 3/4, and two rows of two lines. */
function htmlCell(words: Words): string {
  const html = portableHtml(words).replaceAll('<br>', '<br style="mso-data-placement:same-cell">');
  return `<td style="white-space:pre-wrap;mso-number-format:'\\@'">${html}</td>`;
}

export function copyOfBlock(block: Block): Copied {
  const rows = block.map((cells) => `<tr>${cells.map(htmlCell).join('')}</tr>`);
  return {
    'text/plain': block.map((cells) => cells.map(textCell).join('\t')).join('\n'),
    'text/html': `<meta charset="utf-8"><table>${rows.join('')}</table>`,
  };
}
