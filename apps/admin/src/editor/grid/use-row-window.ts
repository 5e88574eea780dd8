import {
  defaultRangeExtractor,
  useWindowVirtualizer,
  type Range,
  type Virtualizer,
} from '@tanstack/react-virtual';
import { useCallback, useLayoutEffect, useState, type RefObject } from 'react';
import type { Grid } from './use-grid';

/** Renders only the rows in view, and the cursor's, which has the focus. */
export function useRowWindow(
  { rows, cursorRow, showsHints }: Grid,
  body: RefObject<HTMLElement | null>,
): Virtualizer<Window, Element> {
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      setTop((body.current?.getBoundingClientRect().top ?? 0) + scrollY),
    );
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [body]);

  return useWindowVirtualizer({
    count: rows.length,
    getItemKey: useCallback((index: number) => rows[index] ?? index, [rows]),
    estimateSize: () => (showsHints ? 69 : 45),
    overscan: 5,
    // So that the very first render has the row that is to take the focus.
    initialRect: { width: innerWidth, height: innerHeight },
    scrollMargin: top,
    // Clear of the toolbar above, and of toasts below.
    scrollPaddingStart: 192,
    scrollPaddingEnd: 80,
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([...defaultRangeExtractor(range), cursorRow])]
          .filter((row) => row >= 0)
          .sort((a, b) => a - b),
      [cursorRow],
    ),
  });
}
