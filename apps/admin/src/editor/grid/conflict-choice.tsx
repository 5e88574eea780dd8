import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { FaceView } from '@/ui/face-view';
import { Row } from '@/ui/layout';
import { useEditor } from '../editor-context';
import { useRival } from '../history/use-rival';
import type { Choice } from '../model/resolve';
import type { Conflict } from '../model/working-copy';
import styles from './conflict-choice.module.css';
import { elementAt, textOf } from './cursor';

const removals = {
  theyRemoved: {
    message: 'deleted this card while you were changing it.',
    mine: 'Keep the card',
    theirs: 'Let it go',
  },
  theyChanged: {
    message: 'changed this card just before you deleted it.',
    mine: 'Delete it anyway',
    theirs: 'Keep the card',
  },
};

export function ConflictChoice({ id, conflict }: { id: string; conflict: Conflict }): ReactNode {
  const { session } = useEditor();
  const rival = <bdi>{useRival(id, conflict)}</bdi>;

  const button = (choice: Choice, label: string): ReactNode => (
    <Button
      size="small"
      onPress={() => {
        elementAt({
          id,
          field: textOf(conflict.kind === 'face' ? conflict.side : 'front'),
        })?.focus();
        session.resolve(id, conflict, choice);
      }}
    >
      {label}
    </Button>
  );

  if (conflict.kind !== 'face') {
    const { message, mine, theirs } = removals[conflict.kind];
    return (
      <div className={styles.conflict}>
        <p role="alert">
          {rival} {message}
        </p>
        <Row>
          {button('mine', mine)}
          {button('theirs', theirs)}
        </Row>
      </div>
    );
  }
  return (
    <div className={styles.conflict}>
      <p role="alert">
        {rival} changed this {conflict.side} at the same time. Which should stay?
      </p>
      <div className={styles.versions}>
        <div role="group" aria-label="Your version">
          <FaceView face={conflict.mine} />
          {button('mine', 'Keep mine')}
        </div>
        <div role="group" aria-label="Their version">
          <FaceView face={conflict.theirs} />
          {button('theirs', 'Keep theirs')}
        </div>
      </div>
    </div>
  );
}
