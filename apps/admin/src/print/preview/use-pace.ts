import { useRef } from 'react';

/** Gives a wait that ends at once after a lone change, such as a click, but takes a pause in a run of them. */
export function usePace(pause: number): () => Promise<void> {
  const calledAt = useRef(-Infinity);
  return async () => {
    const isInRun = performance.now() - calledAt.current < pause;
    calledAt.current = performance.now();
    if (isInRun) await new Promise((resolve) => setTimeout(resolve, pause));
  };
}
