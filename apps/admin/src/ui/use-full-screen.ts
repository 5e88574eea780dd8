import { useEffect, useRef, useState, type RefObject } from 'react';

/** Everything on the page that is neither in the element nor round it. */
function besides(element: Element): Element[] {
  const parent = element.parentElement;
  if (!parent || element === document.body) return [];
  return [...parent.children].filter((other) => other !== element).concat(besides(parent));
}

/**
 * Whether `frame` is to fill the screen. Its styles must make it fill the window by themselves, since
 * an iPhone, or a page that has just loaded, may not ask for more.
 */
export function useFullScreen<Frame extends HTMLElement>(
  startsFull: boolean,
): { frame: RefObject<Frame | null>; isFull: boolean; setFull(isFull: boolean): void } {
  const frame = useRef<Frame>(null);
  const [isFull, setFull] = useState(startsFull);

  useEffect(() => {
    const element = frame.current;
    if (!isFull || !element) return;
    const follow = (): void => setFull(document.fullscreenElement !== null);
    document.addEventListener('fullscreenchange', follow);
    // The whole page, since a dialog lies outside the frame and would not be seen.
    document.documentElement.requestFullscreen?.().catch(() => undefined);
    // Or the Tab key would go on to what the frame covers.
    const covered = besides(element).filter((other) => !other.hasAttribute('inert'));
    for (const other of covered) other.toggleAttribute('inert', true);
    // Or the next Space would press the button that asked for this.
    element.tabIndex = -1;
    element.focus();
    return () => {
      document.removeEventListener('fullscreenchange', follow);
      for (const other of covered) other.removeAttribute('inert');
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isFull]);

  return { frame, isFull, setFull };
}
