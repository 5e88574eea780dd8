import { useEffect, useEffectEvent } from 'react';

/** Acts on keys pressed anywhere on the page, except those that the focused control has a use for. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const action = actions[event.key];
    const owners = [' ', 'Enter'].includes(event.key)
      ? 'a, button, input, select, summary'
      : 'input, select';
    const isTaken =
      event.target instanceof Element &&
      event.target.closest(`${owners}, [role=dialog], [role=menu]`);
    if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
