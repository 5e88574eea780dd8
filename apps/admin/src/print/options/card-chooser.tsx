import { toSearchText } from '@deckwright/deck';
import { Square, SquareCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem, ListLayout, Virtualizer } from 'react-aria-components';
import { Button } from '@/ui/button';
import { Dialog, DialogActions } from '@/ui/dialog';
import { SearchField } from '@/ui/field';
import { Muted } from '@/ui/layout';
import { LoadingOrError } from '@/ui/states';
import { useChoices } from '../choices/choices';
import { RowView } from '../parts/row-view';
import { useRows, type NumberedRow } from '../parts/use-rows';
import { texts as textsOfDecks } from '../several/texts';
import styles from './options.module.css';
import { texts } from './texts';

const wordsOf = ({ front, back }: NumberedRow): string =>
  [front.text, front.hint, back.text, back.hint].filter(Boolean).join(' ');

export function CardChooser({ onClose }: { onClose: () => void }): ReactNode {
  const { deck, input, change } = useChoices();
  const { rows, error, retry } = useRows();
  const [search, setSearch] = useState('');
  const [ticked, setTicked] = useState<ReadonlySet<string | number>>(new Set(input.cardIds));
  const found =
    rows?.filter((row) => toSearchText(wordsOf(row)).includes(toSearchText(search.trim()))) ?? [];
  const chosen = rows?.filter(({ id }) => ticked.has(id)).map(({ id }) => id) ?? [];

  function finish(cardIds: string[] | null): void {
    change({ cardIds });
    onClose();
  }

  return (
    <Dialog title={texts.chooseTitle()} size="wide" onClose={onClose}>
      <Muted>{texts.tick()}</Muted>
      <SearchField label={texts.find()} value={search} onChange={setSearch} />
      {rows ? (
        <Virtualizer layout={ListLayout} layoutOptions={{ rowSize: 48 }}>
          <ListBox
            aria-label={texts.cards()}
            items={found}
            selectionMode="multiple"
            escapeKeyBehavior="none"
            selectedKeys={ticked}
            onSelectionChange={(keys) =>
              setTicked(keys === 'all' ? new Set([...ticked, ...found.map(({ id }) => id)]) : keys)
            }
            renderEmptyState={() => <p className={styles.none}>{texts.noneFound()}</p>}
            className={styles.rows}
          >
            {(row) => (
              <ListBoxItem
                textValue={wordsOf(row) || texts.row({ number: row.number })}
                className={styles.row}
              >
                {({ isSelected }) => (
                  <>
                    {isSelected ? <SquareCheck /> : <Square />}
                    <RowView row={row} />
                  </>
                )}
              </ListBoxItem>
            )}
          </ListBox>
        </Virtualizer>
      ) : (
        <LoadingOrError error={error} onRetry={retry} />
      )}
      <DialogActions>
        <Button onPress={() => finish(null)}>
          {deck?.only ? texts.wholeDeck() : textsOfDecks.allCards()}
        </Button>
        <Button variant="primary" isDisabled={chosen.length === 0} onPress={() => finish(chosen)}>
          {texts.useCards({ count: chosen.length })}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
