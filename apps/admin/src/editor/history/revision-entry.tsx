import { useState, type ReactNode } from 'react';
import { dateAndTime } from '@/language/formats';
import { Disclosure } from '@/ui/disclosure';
import { Muted } from '@/ui/layout';
import { nameOf } from '@/ui/name-of';
import { CardChange } from './card-change';
import styles from './history.module.css';
import { changesSide } from './revisions';
import { outcomeOf, type Run } from './runs';
import { texts } from './texts';

const mostShown = 4;

interface RevisionEntryProps {
  run: Run;
  waysBack: (run: Run) => ReactNode;
}

export function RevisionEntry({ run, waysBack }: RevisionEntryProps): ReactNode {
  const { summary, author, createdAt, edits } = outcomeOf(run);
  const rows = edits.map((edit) => (
    <CardChange key={edit.cardId} {...edit} isChanged={(side) => changesSide(edit, side)} />
  ));
  return (
    <li className={styles.revision}>
      <div className={styles.heading}>
        <h3>{summary}</h3>
        <Muted>
          <bdi>{nameOf(author)}</bdi> · {dateAndTime(createdAt)}
        </Muted>
      </div>
      {rows.slice(0, mostShown)}
      {rows.length > mostShown && (
        <Folded title={texts.moreCards()}>{rows.slice(mostShown)}</Folded>
      )}
      {waysBack(run)}
      {run.length > 1 && (
        <Folded title={texts.inSteps({ count: run.length })}>
          <ol className={styles.revisions}>
            {run.map((step) => (
              <RevisionEntry key={step.version} run={[step]} waysBack={waysBack} />
            ))}
          </ol>
        </Folded>
      )}
    </li>
  );
}

/** Renders nothing until it is opened, as a history may hold thousands of faces. */
function Folded({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  return (
    <Disclosure title={title} isExpanded={isExpanded} onExpandedChange={setExpanded}>
      {isExpanded && children}
    </Disclosure>
  );
}
