import type { Words } from '@deckwright/deck';
import { BEFORE_EDIT } from './cell-editor';
import type { Span } from './edits';
import { mountedEditor } from './mounted-editor';

/** What a face's rich editor and a hint's text area have in common. */
export interface TextField {
  readonly element: HTMLElement;
  readonly words: Words;
  readonly length: number;
  readSelection(): Span;
  select(span: Span): void;
  /** A caret at the end stays at the end. */
  show(words: Words): void;
  type(text: string): void;
}

function plainField(element: HTMLTextAreaElement): TextField {
  return {
    element,
    get words() {
      return { text: element.value };
    },
    get length() {
      return element.value.length;
    },
    readSelection: () => [element.selectionStart, element.selectionEnd],
    select: (span) => element.setSelectionRange(...span),
    show({ text }) {
      const { selectionStart, selectionEnd, value } = element;
      const kept = (at: number): number => (at === value.length ? text.length : at);
      element.value = text;
      element.setSelectionRange(selectionStart && kept(selectionStart), kept(selectionEnd));
    },
    type(text) {
      element.dispatchEvent(new Event(BEFORE_EDIT));
      document.execCommand('insertText', false, text);
    },
  };
}

export function textFieldOf(element: EventTarget | null): TextField | null {
  if (element instanceof HTMLTextAreaElement) return plainField(element);
  const editor = mountedEditor.get();
  return editor?.element === element ? editor : null;
}
