/** Within this many pixels of the window's top or bottom, dragging scrolls. */
const topZone = 170;
const bottomZone = 60;

export interface Point {
  x: number;
  y: number;
}

interface Follower {
  /** Each frame, once the pointer has moved. The page scrolls only while this answers true. */
  onMove(point: Point): boolean;
  /** With the last point, unless the drag was called off or never moved. */
  onEnd?(point: Point | null): void;
}

/** Follows a pointer that has just gone down, until it is lifted or Esc is pressed. */
export function followPointer({ onMove, onEnd }: Follower): void {
  const dragging = new AbortController();
  const { signal } = dragging;
  let point: Point | null = null;

  const track = (): void => {
    if (signal.aborted) return;
    requestAnimationFrame(track);
    if (!point || !onMove(point)) return;
    const { y } = point;
    scrollBy(0, (Math.min(0, y - topZone) + Math.max(0, y - innerHeight + bottomZone)) / 3);
  };
  const end = (last: Point | null): void => {
    dragging.abort();
    onEnd?.(last);
  };
  addEventListener('pointermove', ({ x, y }) => (point = { x, y }), { signal });
  addEventListener('pointerup', () => end(point), { signal });
  addEventListener('pointercancel', () => end(null), { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && end(null), { signal });
  track();
}
