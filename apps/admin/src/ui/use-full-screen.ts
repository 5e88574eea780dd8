import { useEffect, useRef, useState, type RefObject } from 'react';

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
    const follow = (): void => setFull(document.fullscreenElement === element);
    element.addEventListener('fullscreenchange', follow);
    element.requestFullscreen?.().catch(() => undefined);
    // Or the next Space would press the button that asked for this.
    element.tabIndex = -1;
    element.focus();
    return () => {
      element.removeEventListener('fullscreenchange', follow);
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isFull]);

  return { frame, isFull, setFull };
}
