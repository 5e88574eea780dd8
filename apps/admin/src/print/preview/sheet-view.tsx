import type { CSSProperties, ReactNode } from 'react';
import { PAPERS } from '../choices/paper';
import styles from './sheet-view.module.css';
import type { Sheet } from './use-sheet';
import { useZoomAboutMiddle } from './use-zoom-about-middle';

interface SheetViewProps {
  sheet: Sheet;
  name: string;
  /** 1 fits the table. */
  zoom: number;
  /** Shows the back through the front, instead of beside it. */
  isLit: boolean;
}

/** An image keeps its picture until the next has loaded, so the same elements serve every sheet. */
export function SheetView({ sheet, name, zoom, isLit }: SheetViewProps): ReactNode {
  const { front, back, print } = sheet;
  const { width, height } = PAPERS[print.paper];
  const seenThrough = isLit && back;
  const isOffset = print.backOffsetX || print.backOffsetY;
  const across = back && !isLit ? 2 : 1;
  const sizing = { '--shape': width / height, '--zoom': zoom, '--across': across };

  const scroller = useZoomAboutMiddle(zoom, across);

  return (
    <div ref={scroller} role="group" aria-label="Sheet" tabIndex={0} className={styles.scroller}>
      <div className={styles.sides} style={sizing as CSSProperties}>
        <figure>
          <div className={styles.paper} data-lit={!!seenThrough}>
            <img src={front} alt={back ? `${name}, front` : name} />
            {seenThrough && (
              <img
                src={back}
                alt={`${name}, back, seen through the paper`}
                className={styles.behind}
                data-duplex={print.duplex}
              />
            )}
          </div>
          <figcaption>
            {seenThrough
              ? isOffset
                ? 'The backs are moved to suit your printer'
                : 'Each back shows through its own front'
              : back && 'Front'}
          </figcaption>
        </figure>
        {back && !isLit && (
          <figure>
            <div className={styles.paper}>
              <img src={back} alt={`${name}, back`} />
            </div>
            <figcaption>Back</figcaption>
          </figure>
        )}
      </div>
    </div>
  );
}
