import { SIDES, type Side } from '@deckwright/deck';
import type { ReactNode } from 'react';
import type { ShownCard } from '@/api/face-fragments';
import type { ResultOf } from '@/api/graphql';
import { FaceView } from '@/ui/face-view';
import styles from './card-change.module.css';

interface CardChangeProps {
  /** Either is null where there is no card. */
  before: ResultOf<typeof ShownCard> | null;
  after: ResultOf<typeof ShownCard> | null;
  isChanged: (side: Side) => boolean;
}

/** A card's two sides, with what goes struck out and what comes beside it. */
export function CardChange({ before, after, isChanged }: CardChangeProps): ReactNode {
  return (
    <div className={styles.change}>
      {SIDES.map((side) => {
        const former = before && <FaceView face={before[side]} />;
        if (!isChanged(side)) return <div key={side}>{former}</div>;
        return (
          <div key={side}>
            {former && <del>{former}</del>}
            {after && (
              <ins>
                <FaceView face={after[side]} />
              </ins>
            )}
          </div>
        );
      })}
    </div>
  );
}
