'use client';

import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { useMemo, useState, type ReactNode } from 'react';
import type { ApiError } from '@/api/api-error';
import { request } from '@/api/client';
import { toFace } from '@/api/face';
import { SizedFace } from '@/api/face-fragments';
import { graphql, type ResultOf } from '@/api/graphql';
import { meansNoDeck, MissingDeck } from '@/library/missing-deck';
import { passingShelf } from '@/practice/model/shelf';
import { Practice } from '@/practice/practice';
import { BackLink } from '@/ui/page';
import { LoadingOrError } from '@/ui/states';
import { saveAll } from '@/working-copy/sync/unsaved-work';
import { texts } from './texts';

const DeckToPractise = graphql(
  `
    query DeckToPractise($id: ID!) {
      deck(id: $id) {
        id
        title
        frontLanguage
        backLanguage
        cards {
          nodes {
            id
            front {
              ...SizedFace
            }
            back {
              ...SizedFace
            }
          }
        }
      }
    }
  `,
  [SizedFace],
);

/** The pupils' screens, for whoever may see the deck. With `?board`, on the whole screen. */
export function TeacherPractice(): ReactNode {
  const search = useSearchParams();
  const id = search.get('deck') ?? '';
  // A staff-room computer is shared, so nothing is kept.
  const [shelf] = useState(passingShelf);
  const { data, error, refetch } = useQuery<ResultOf<typeof DeckToPractise>, ApiError>({
    queryKey: ['deck to practise', id],
    queryFn: ({ signal }) => saveAll(id).then(() => request(DeckToPractise, { id }, signal)),
    gcTime: 0,
    staleTime: Infinity,
  });
  const deck = useMemo(() => {
    if (!data?.deck) return null;
    const cards = data.deck.cards.nodes.map(({ id, front, back }) => ({
      id,
      front: toFace(front),
      back: toFace(back),
    }));
    const pictureUrl = (pictureId: string): string => `/pictures/${pictureId}`;
    return { ...data.deck, cards, cardCount: cards.length, prints: [], shelf, pictureUrl };
  }, [data, shelf]);

  if (meansNoDeck(error)) return <MissingDeck />;
  if (!deck) return <LoadingOrError error={error} level={1} onRetry={refetch} />;
  return (
    <Practice deck={deck} startsFull={search.has('board')}>
      <p>{texts.notKept()}</p>
      <BackLink href={`/deck/?id=${deck.id}`} label={texts.backToDeck()} />
    </Practice>
  );
}
