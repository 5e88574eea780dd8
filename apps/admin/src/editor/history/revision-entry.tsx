import { useState, type ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { Disclosure } from '@/ui/disclosure';
import { FaceView } from '@/ui/face-view';
import { Muted } from '@/ui/layout';
import { sides } from '../model/card';
import styles from './history.module.css';

const PastFace = graphql(`
  fragment PastFace on Face {
    text
    hint
    picture {
      url
    }
  }
`);

export const Revision = graphql(
  `
    fragment Revision on DeckVersion {
      version
      createdAt
      summary
      author {
        name
      }
      edits {
        cardId
        before {
          front {
            ...PastFace
          }
          back {
            ...PastFace
          }
        }
        after {
          front {
            ...PastFace
          }
          back {
            ...PastFace
          }
        }
      }
    }
  `,
  [PastFace],
);

type Entry = ResultOf<typeof Revision>;

const mostShown = 4;
const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function RevisionEntry({
  revision,
  children,
}: {
  revision: Entry;
  children: ReactNode;
}): ReactNode {
  const { summary, author, createdAt, edits } = revision;
  const [isExpanded, setExpanded] = useState(false);
  return (
    <li className={styles.revision}>
      <div className={styles.heading}>
        <div>
          <h3>{summary}</h3>
          <Muted>
            <bdi>{author?.name ?? 'A former member'}</bdi> · {when.format(new Date(createdAt))}
          </Muted>
        </div>
        {children}
      </div>
      {edits.slice(0, mostShown).map((edit) => (
        <Edit key={edit.cardId} {...edit} />
      ))}
      {edits.length > mostShown && (
        <Disclosure title="More cards" isExpanded={isExpanded} onExpandedChange={setExpanded}>
          {isExpanded && edits.slice(mostShown).map((edit) => <Edit key={edit.cardId} {...edit} />)}
        </Disclosure>
      )}
    </li>
  );
}

function Edit({ before, after }: Entry['edits'][number]): ReactNode {
  return (
    <div className={styles.edit}>
      {sides.map((side) => {
        const isSame = JSON.stringify(before?.[side]) === JSON.stringify(after?.[side]);
        return (
          <div key={side}>
            {before &&
              (isSame ? (
                <FaceView face={before[side]} />
              ) : (
                <del>
                  <FaceView face={before[side]} />
                </del>
              ))}
            {after && !isSame && (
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
