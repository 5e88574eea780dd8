import type { Shift, TextColour } from '@deckwright/deck';
import { Schema, type Attrs, type DOMOutputSpec, type TagParseRule } from 'prosemirror-model';
import { colourOnScreen, SHIFT_TAGS } from '../../ui/words/look';

/** A browser moves and copies elements as it edits, so each carries what is needed to read it back. */
const carrying = (name: string, attrs: Attrs): Attrs => ({
  [`data-${name}`]: JSON.stringify(attrs),
});

function readingBack(name: string): TagParseRule[] {
  const getAttrs = (element: HTMLElement): Attrs =>
    JSON.parse(element.dataset[name] ?? '') as Attrs;
  return [{ tag: `[data-${name}]`, getAttrs }];
}

function nested([outer = 'raised', ...inner]: readonly Shift[], attrs: Attrs = {}): DOMOutputSpec {
  return [SHIFT_TAGS[outer], attrs, inner.length > 0 ? nested(inner) : 0];
}

/** A face as ProseMirror holds it. It reads only its own elements: what is pasted arrives as runs. */
export const schema = new Schema({
  nodes: {
    doc: { content: 'inline*' },
    text: { group: 'inline' },
    lineBreak: {
      group: 'inline',
      inline: true,
      selectable: false,
      toDOM: () => ['br'],
      parseDOM: [{ tag: 'br' }],
    },
    formula: {
      group: 'inline',
      inline: true,
      attrs: { tex: {} },
      toDOM: ({ attrs }) => ['span', carrying('tex', attrs)],
      parseDOM: readingBack('tex'),
    },
  },
  marks: {
    reading: {
      // The key keeps apart two neighbours that read the same, as in 谢谢.
      attrs: { reading: {}, key: {} },
      inclusive: false,
      toDOM: ({ attrs }) => [
        'ruby',
        carrying('reading', attrs),
        ['span', 0],
        // The style sheet writes the reading. Text that cannot be edited would make Chrome miscount,
        // and break off what an input method composes behind it.
        ['rt', { 'data-above': attrs.reading as string }],
      ],
      parseDOM: readingBack('reading'),
    },
    colour: {
      attrs: { colour: {} },
      toDOM: ({ attrs }) => {
        const style = `color: ${colourOnScreen(attrs.colour as TextColour)}`;
        return ['span', { style, ...carrying('colour', attrs) }, 0];
      },
      parseDOM: readingBack('colour'),
    },
    shifts: {
      attrs: { shifts: {} },
      toDOM: ({ attrs }) => nested(attrs.shifts as Shift[], carrying('shifts', attrs)),
      parseDOM: readingBack('shifts'),
    },
    bold: { toDOM: () => ['b', 0], parseDOM: [{ tag: 'b' }] },
    italic: { toDOM: () => ['i', 0], parseDOM: [{ tag: 'i' }] },
    underline: { toDOM: () => ['u', 0], parseDOM: [{ tag: 'u' }] },
  },
});
