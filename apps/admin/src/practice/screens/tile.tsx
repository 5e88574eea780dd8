import type { Face, Side } from '@deckwright/deck';
import type { ComponentProps, ReactNode } from 'react';
import { Control } from './control';
import { LargeFace } from './large-face';
import styles from './tile.module.css';

interface TileProps extends ComponentProps<'button'> {
  face: Face;
  side: Side;
  state?: 'right' | 'wrong';
}

/** A face to press. Its children are signs in its corner. */
export function Tile({ face, side, state, children, ...props }: TileProps): ReactNode {
  const isTall = face.picture !== null || face.text.length + face.hint.length > 50;
  return (
    <Control {...props} className={styles.tile} data-state={state} data-tall={isTall}>
      <LargeFace {...{ face, side }} />
      {children}
    </Control>
  );
}
