import { deckLimits, isTooLong, SIDES } from '@deckwright/deck';
import { GripVertical, Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { hasTooMuchFormatting } from '@/working-copy/model/card';
import type { Field } from '@/working-copy/model/cells';
import { cardOf, conflictsOf, isShown } from '@/working-copy/model/working-copy';
import { useEditor, useSessionState } from '../open-deck/editor-context';
import { ConflictChoice } from './conflict-choice';
import { FaceCell } from './face-cell';
import styles from './grid.module.css';
import { ProblemNote } from './problem-note';
import { texts } from './texts';
import type { Problem } from './use-problems';

interface CardRowProps {
  id: string;
  index: number;
  top: number;
  measure: (row: Element | null) => void;
  isSpare: boolean;
  isSelected: boolean;
  selectedFields?: readonly Field[];
  isFound: boolean;
  isDragged: boolean;
  isDropTarget: boolean;
  showsHints: boolean;
  /** The name of the field that Tab enters the grid at, if it is in this row. */
  tabStop: string | null;
  problems?: Problem[];
}

export const CardRow = memo(function CardRow(props: CardRowProps): ReactNode {
  const { id, index, isSpare, isSelected, showsHints, tabStop } = props;
  const { session, canEdit } = useEditor();
  // A card is made of these two, so the row follows both.
  useSessionState(({ copy }) => copy.saved.get(id));
  useSessionState(({ copy }) => copy.drafts.get(id));
  const isNews = useSessionState(({ known }) => canEdit && !isSpare && !isShown(known, id));
  const card = cardOf(session.copy, id);
  const conflicts = canEdit ? conflictsOf(session.copy, id) : [];
  const problems: Problem[] = [
    ...SIDES.filter((side) => isTooLong(card[side])).map((side) => ({
      message: texts.tooLong({ side, count: deckLimits.charactersOnFace }),
    })),
    ...SIDES.filter((side) => hasTooMuchFormatting(card[side])).map((side) => ({
      message: texts.tooMuchFormatting({ side }),
    })),
    ...(props.problems ?? []),
  ];
  const number = isSpare ? 'new' : String(index + 1);
  const notesId = problems.length + conflicts.length > 0 ? `notes-${id}` : undefined;

  return (
    <div
      ref={props.measure}
      role="row"
      aria-rowindex={index + 2}
      aria-selected={isSelected}
      data-index={index}
      data-card={id}
      data-news={isNews}
      data-found={props.isFound}
      data-dragged={props.isDragged}
      data-drop-target={props.isDropTarget}
      className={styles.row}
      style={{ top: props.top }}
    >
      <div role="gridcell" data-field="tick" className={styles.number}>
        {canEdit && !isSpare && <GripVertical data-grip />}
        {isSpare ? (
          <span
            role="img"
            aria-label={texts.newCard()}
            data-field="tick"
            tabIndex={tabStop === 'tick' ? 0 : -1}
            className={styles.tick}
          >
            <Plus />
          </span>
        ) : (
          <label className={styles.tick}>
            <input
              type="checkbox"
              aria-label={texts.selectCard({ number })}
              data-field="tick"
              tabIndex={tabStop === 'tick' ? 0 : -1}
              checked={isSelected}
              readOnly
            />
            <span>{index + 1}</span>
          </label>
        )}
      </div>
      {SIDES.map((side) => (
        <FaceCell
          key={side}
          face={card[side]}
          selectedPart={props.selectedFields?.find((field) => field.side === side)?.part}
          {...{ id, side, number, isSpare, showsHints, tabStop, notesId }}
        />
      ))}
      {notesId && (
        <div role="gridcell" id={notesId} className={styles.notes}>
          {conflicts.map((conflict) => (
            <ConflictChoice
              key={conflict.kind === 'face' ? conflict.side : conflict.kind}
              id={id}
              conflict={conflict}
            />
          ))}
          {problems.map((problem) => (
            <ProblemNote key={problem.message} id={id} problem={problem} />
          ))}
        </div>
      )}
    </div>
  );
});
