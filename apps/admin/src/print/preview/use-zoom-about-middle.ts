import { useLayoutEffect, useRef, type RefObject } from 'react';

/** Keeps what is in the middle of a scroller there as it zooms, starting from the first page's middle. */
export function useZoomAboutMiddle(
  zoom: number,
  pagesAcross: number,
): RefObject<HTMLDivElement | null> {
  const scroller = useRef<HTMLDivElement>(null);
  const middle = useRef<{ x: number; y: number }>(null);

  useLayoutEffect(() => {
    const view = scroller.current;
    if (zoom === 1) middle.current = null;
    if (zoom === 1 || !view) return;
    const { x, y } = middle.current ?? { x: 0.5 / pagesAcross, y: 0.5 };
    view.scrollTo(
      x * view.scrollWidth - view.clientWidth / 2,
      y * view.scrollHeight - view.clientHeight / 2,
    );

    const follow = (): void => {
      middle.current = {
        x: (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth,
        y: (view.scrollTop + view.clientHeight / 2) / view.scrollHeight,
      };
    };
    view.addEventListener('scroll', follow);
    return () => view.removeEventListener('scroll', follow);
  }, [zoom, pagesAcross]);

  return scroller;
}
