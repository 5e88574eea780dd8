import { useEffect, useEffectEvent } from 'react';
import { useEditor } from '../open-deck/editor-context';
import { chordOf } from './chord';
import { isBusyElsewhere } from './cursor';
import type { RowActions } from './row-actions';

/** Undo and save, which work wherever on the page the focus is. */
export function usePageShortcuts(actions: RowActions): void {
  const { session, canEdit } = useEditor();

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!canEdit || event.isComposing || isBusyElsewhere()) return;
    const chord = chordOf(event);
    if (chord === 'Mod+z') actions.travel('undo');
    else if (chord === 'Mod+y' || chord === 'Mod+Shift+z') actions.travel('redo');
    else if (chord === 'Mod+s') void session.save();
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    const listening = new AbortController();
    // React Aria's buttons stop keys from bubbling.
    document.addEventListener('keydown', onKeyDown, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, []);
}
