import type { ReactNode } from 'react';
import { isTemporary, type ApiError } from '@/api/api-error';
import { Button } from '@/ui/button';
import { Muted, Panel, Row, Stack } from '@/ui/layout';
import { ErrorState } from '@/ui/states';
import { useChoices } from '../choices/choices';
import { RowView } from '../parts/row-view';
import { useRows } from '../parts/use-rows';
import styles from './stage.module.css';
import { texts } from './texts';
import { EditorLink, FixButtons, type Fix } from './ways-out';

interface Details {
  fixes?: Fix[];
  cardIds?: string[];
  deckIds?: string[];
  groups?: string[][];
}

/** Why there are no sheets, with the buttons that mend it. */
export function Refusal({ error, onRetry }: { error: ApiError; onRetry: () => void }): ReactNode {
  const { reset } = useChoices();
  const { fixes, cardIds, deckIds, groups }: Details = error.extensions;
  const canBeMended = ['BAD_USER_INPUT', 'CARDS_CLASH', 'LIMIT_EXCEEDED'].includes(error.code);
  if (!canBeMended || isTemporary(error)) {
    return (
      <div className={styles.centred}>
        <ErrorState error={error} onRetry={onRetry} />
      </div>
    );
  }
  return (
    <div className={styles.centred}>
      <Panel>
        <div role="alert">
          <Stack gap={2}>
            <h2>{groups ? texts.clashTitle() : texts.refusalTitle()}</h2>
            <p className={styles.reason}>{groups ? texts.clashReason() : error.message}</p>
          </Stack>
        </div>
        <Row>
          <FixButtons fixes={fixes} variant="primary" />
          {!groups && (
            <EditorLink deckId={deckIds?.[0]} cardId={cardIds?.[0]}>
              {texts.editDeck()}
            </EditorLink>
          )}
          {!groups && reset && <Button onPress={reset}>{texts.usualOptions()}</Button>}
        </Row>
        {groups && <Clashes groups={groups} />}
      </Panel>
    </div>
  );
}

/** A deck pasted twice has as many clashes as cards, and a few tell the story. */
const MOST_GROUPS = 20;
const MOST_ROWS = 6;

function Clashes({ groups }: { groups: string[][] }): ReactNode {
  const { rows, error } = useRows();
  if (!rows) return error && <Muted>{error.message}</Muted>;
  const byId = new Map(rows.map((row) => [row.id, row]));
  return (
    <>
      <ul className={styles.clashes} aria-label={texts.clashes()}>
        {groups.slice(0, MOST_GROUPS).map((group) => (
          <li key={group.join()}>
            {group
              .slice(0, MOST_ROWS)
              .flatMap((id) => byId.get(id) ?? [])
              .map((row) => (
                <div key={row.id} className={styles.clashing}>
                  <RowView row={row} />
                  <EditorLink
                    deckId={row.deck.id}
                    cardId={row.id}
                    aria-label={texts.editRow({ number: row.number })}
                    size="small"
                    variant="quiet"
                  >
                    {texts.edit()}
                  </EditorLink>
                </div>
              ))}
            {group.length > MOST_ROWS && (
              <Muted>{texts.moreRows({ count: group.length - MOST_ROWS })}</Muted>
            )}
          </li>
        ))}
      </ul>
      {groups.length > MOST_GROUPS && (
        <Muted>{texts.moreClashes({ count: groups.length - MOST_GROUPS })}</Muted>
      )}
    </>
  );
}
