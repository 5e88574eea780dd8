import { useEffect, useEffectEvent } from 'react';

/** The controls that have a use of their own for a key. None has for a clicker's, wherever the focus is. */
function ownersOf(key: string): string[] {
  if (key.startsWith('Page')) return [];
  const fields = ['input:not([type=checkbox])', 'select'];
  return [' ', 'Enter'].includes(key) ? ['a', 'button', 'input', 'select', 'summary'] : fields;
}

/** Acts on keys pressed anywhere on the page, except those that the focused control has a use for. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const action = actions[event.key];
    const owners = [...ownersOf(event.key), '[role=dialog]', '[role=menu]'].join();
    const isTaken = event.target instanceof Element && event.target.closest(owners);
    if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    // A button that is held down must not race through the cards.
    if (!event.repeat) action();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
