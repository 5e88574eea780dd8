import { print } from 'graphql';
import { createClient } from 'graphql-sse';
import { useEffect, useState } from 'react';
import { hasCode } from '@/api/api-error';
import { graphql, type ResultOf } from '@/api/graphql';
import { useViewer } from '@/shell/viewer';
import type { DeckSession } from './deck-session';

const DeckChanged = graphql(`
  subscription DeckChanged($deckId: ID!) {
    deckChanged(deckId: $deckId) {
      version
      present {
        id
        name
      }
    }
  }
`);

export type Colleague = ResultOf<typeof DeckChanged>['deckChanged']['present'][number];

const reconnectDelay = 1500;

/** Brings colleagues' changes into the session as they happen, and says who else is in the deck. */
export function useColleagues(deckId: string, session: DeckSession): Colleague[] {
  const viewer = useViewer();
  const [present, setPresent] = useState<Colleague[]>([]);

  useEffect(() => {
    const client = createClient({ url: '/graphql/stream', retryAttempts: 0 });
    let hangUp: (() => void) | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    // A browser has six connections to a server, so a hidden tab gives its stream up.
    const connect = (): void => {
      hangUp?.();
      clearTimeout(timer);
      if (document.hidden) return;
      let isOpen = true;
      // The stream ends with the connection, the sign-in or the access. Catching up finds out which.
      const onEnd = async (): Promise<void> => {
        if (!isOpen) return;
        setPresent([]);
        await session.catchUp();
        if (isOpen && !hasCode(session.state.error, 'NOT_FOUND'))
          timer = setTimeout(connect, reconnectDelay);
      };
      const unsubscribe = client.subscribe<ResultOf<typeof DeckChanged>>(
        { query: print(DeckChanged), variables: { deckId } },
        {
          next: ({ data }) => {
            if (!data) return;
            setPresent(data.deckChanged.present);
            void session.catchUp(data.deckChanged.version);
          },
          error: onEnd,
          complete: onEnd,
        },
      );
      hangUp = () => {
        isOpen = false;
        unsubscribe();
      };
    };

    connect();
    document.addEventListener('visibilitychange', connect);
    addEventListener('online', connect);
    return () => {
      document.removeEventListener('visibilitychange', connect);
      removeEventListener('online', connect);
      hangUp?.();
      clearTimeout(timer);
    };
  }, [deckId, session]);

  return present.filter(({ id }) => id !== viewer.id);
}
