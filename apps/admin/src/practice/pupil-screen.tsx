'use client';

import { linkedPictureUrl, type PracticeDeck } from '@deckwright/deck';
import { useEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { hasCode } from '@/api/api-error';
import { FetchedDrawings } from '@/ui/words/fetched-drawings';
import { FormulaDrawingsContext } from '@/ui/words/formula-drawings';
import {
  askFormulas,
  fetchFormulas,
  fetchPictures,
  openDeck,
  tokenInAddress,
  withAllCards,
} from './linked-deck';
import { deviceShelf } from './model/shelf';
import { Practice } from './practice';
import styles from './practice.module.css';
import { Control, Pause } from './screens/control';
import { texts } from './texts';

const RETRY_MS = 5000;

// The screen shows any failure, once it has asked too.
if (typeof location !== 'undefined') openDeck(tokenInAddress()).catch(() => undefined);

function watchAddress(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** What a link opens. */
export function PupilScreen(): ReactNode {
  const token = useSyncExternalStore(watchAddress, tokenInAddress, () => null);
  return <main>{token === null ? <Waiting /> : <LinkedPractice key={token} token={token} />}</main>;
}

function Waiting({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className={styles.practice}>
      <Pause>{children ?? <p role="status">{texts.loading()}</p>}</Pause>
    </div>
  );
}

function useLinkedDeck(token: string): { deck?: PracticeDeck; error?: Error } {
  const [state, setState] = useState<{ deck?: PracticeDeck; error?: Error }>({});
  useEffect(() => {
    const left = new AbortController();
    async function loadRest(start: PracticeDeck): Promise<void> {
      try {
        const deck =
          start.cards.length < start.cardCount ? await withAllCards(token, start) : start;
        setState({ deck });
        start = deck;
        await fetchPictures(deck, left.signal);
      } catch (error) {
        // What has come keeps working meanwhile.
        if (!left.signal.aborted && !hasCode(error, 'NOT_FOUND'))
          setTimeout(loadRest, RETRY_MS, start);
      }
    }
    openDeck(token).then(
      (deck) => {
        setState({ deck });
        return loadRest(deck);
      },
      (error: Error) => setState({ error }),
    );
    return () => left.abort();
  }, [token]);
  return state;
}

function LinkedPractice({ token }: { token: string }): ReactNode {
  const { deck, error } = useLinkedDeck(token);
  const [shelf] = useState(deviceShelf);
  const [drawings] = useState(() => new FetchedDrawings((tex) => askFormulas(token, tex)));
  useEffect(() => deck && fetchFormulas(deck, drawings), [deck, drawings]);
  const [clearings, setClearings] = useState(0);
  const open = useMemo(
    () => deck && { ...deck, shelf, pictureUrl: (id: string) => linkedPictureUrl(deck.id, id) },
    [deck, shelf],
  );

  if (error) {
    return (
      <Waiting>
        <h1>{texts.cannotOpen()}</h1>
        <p role="alert">{hasCode(error, 'UNREACHABLE') ? texts.noConnection() : error.message}</p>
        {!hasCode(error, 'NOT_FOUND') && (
          <Control onClick={() => location.reload()}>{texts.tryAgain()}</Control>
        )}
      </Waiting>
    );
  }
  if (!open) return <Waiting />;

  function clear(): void {
    if (!confirm(texts.askClear())) return;
    shelf.clear();
    setClearings(clearings + 1);
  }
  return (
    <FormulaDrawingsContext value={drawings}>
      <Practice key={clearings} deck={open}>
        <p role="status">{clearings > 0 ? texts.cleared() : texts.keptHere()}</p>
        <Control onClick={clear}>{texts.clear()}</Control>
      </Practice>
    </FormulaDrawingsContext>
  );
}
