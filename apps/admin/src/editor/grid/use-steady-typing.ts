import { htmlOf, type Side, type Words } from '@deckwright/deck';
import { useEffect } from 'react';
import { flushSync } from 'react-dom';
import type { CardFace } from '@/working-copy/model/card';
import { wordsIn } from '@/working-copy/model/cells';
import { cardOf } from '@/working-copy/model/working-copy';
import type { DeckSession } from '@/working-copy/sync/deck-session';
import { BEFORE_EDIT } from '../rich/cell-editor';
import type { Span } from '../rich/edits';
import { textFieldOf, type TextField } from '../rich/text-field';
import { cursorAt } from './cursor';

interface Interruption {
  element: HTMLElement;
  /** In the editor's own text. */
  before: Span;
  /** In the colleague's. A caret that has moved from there shows that the editor has looked. */
  after: Span;
}

interface Unseen {
  field: TextField;
  id: string;
  side: Side;
  known: CardFace;
  /** What the field is to show. */
  words: Words;
}

/** The focused field, if a colleague has changed its face since the editor took the deck in. */
function findUnseen(session: DeckSession): Unseen | null {
  const field = textFieldOf(document.activeElement);
  const at = cursorAt(document.activeElement);
  if (!field || !at?.field) return null;
  const { side } = at.field;
  const known = cardOf(session.known, at.id);
  const words = wordsIn(cardOf(session.copy, at.id), at.field);
  if (htmlOf(wordsIn(known, at.field)) === htmlOf(words)) return null;
  return { field, id: at.id, side, known: known[side], words };
}

/**
 * A colleague's text shows at once, but a key pressed without looking still works on the text that
 * the editor knew. The two versions then meet as a conflict, and neither is garbled or lost.
 */
export function useSteadyTyping(session: DeckSession): void {
  useEffect(() => {
    let interruption: Interruption | null = null;

    const unsubscribe = session.subscribe(() => {
      const unseen = findUnseen(session);
      if (interruption?.element !== unseen?.field.element) interruption = null;
      if (!unseen || htmlOf(unseen.field.words) === htmlOf(unseen.words)) return;
      // Shown here before React does, which would drop the selection.
      const { field, words } = unseen;
      const before = interruption?.before ?? field.readSelection();
      field.show(words);
      interruption = { element: field.element, before, after: field.readSelection() };
    });

    const beforeTyping = (): void => {
      const unseen = findUnseen(session);
      if (!unseen) return;
      const { field, id, side, known } = unseen;
      const { before, after } = interruption ?? {
        before: [0, 2 ** 31] as const,
        after: [0, field.length] as const,
      };
      if (field.readSelection().join() !== after.join()) return;
      flushSync(() => session.change({ faces: [{ id, side, from: known, to: known }] }));
      field.select(before);
    };

    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    for (const type of ['beforeinput', BEFORE_EDIT, 'compositionstart', 'paste'])
      document.addEventListener(type, beforeTyping, options);
    // ProseMirror may delete by itself, which fires no `beforeinput`.
    document.addEventListener(
      'keydown',
      ({ key }) => (key === 'Backspace' || key === 'Delete') && beforeTyping(),
      options,
    );
    document.addEventListener('pointerdown', () => session.takeIn(), options);
    return () => {
      unsubscribe();
      listening.abort();
    };
  }, [session]);
}
