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

export function needsTallTile({ picture, text, hint }: Face): boolean {
  return picture !== null || text.length + hint.length > 50;
}

/** A face to press. Its children are signs in its corner. */
export function Tile({ face, side, state, children, ...props }: TileProps): ReactNode {
  return (
    <Control {...props} className={styles.tile} data-state={state} data-tall={needsTallTile(face)}>
      <LargeFace {...{ face, side }} />
      {children}
    </Control>
  );
}
