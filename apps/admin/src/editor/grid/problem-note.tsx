import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { cardOf } from '@/working-copy/model/working-copy';
import { useEditor } from '../open-deck/editor-context';
import { fieldName } from './cursor';
import { allShare } from './headings';
import styles from './problem-note.module.css';
import { texts } from './texts';
import type { Problem } from './use-problems';

/** What is wrong with a card. A clash leads to the hint of the side that is shared. */
export function ProblemNote({ id, problem }: { id: string; problem: Problem }): ReactNode {
  const { session, canEdit } = useEditor();
  const twinId = problem.clashing?.find((other) => other !== id);
  const sharesFront =
    twinId && allShare([cardOf(session.copy, id), cardOf(session.copy, twinId)], 'front');
  return (
    <p className={styles.problem}>
      <TriangleAlert />
      <span>
        {problem.message}{' '}
        {twinId && canEdit && (
          // Like the picture buttons it is no tab stop: the keyboard has the Hints switch.
          <button
            type="button"
            tabIndex={-1}
            // Focus would show the hints, and so move the button away before the click ends.
            onMouseDown={(event) => event.preventDefault()}
            data-field={fieldName({ side: sharesFront ? 'front' : 'back', part: 'hint' })}
          >
            {texts.addHint()}
          </button>
        )}
      </span>
    </p>
  );
}
