import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { useSingleMutation } from '@/api/use-single-mutation';
import { Stack } from '@/ui/layout';
import { toast } from '@/ui/toast';
import { DeckCover } from './deck-cover';
import styles from './deck-tile.module.css';
import { texts } from './texts';

const Starters = graphql(`
  query StarterDecks {
    starterDecks {
      key
      title
      description
      sample
    }
  }
`);

const TakeStarter = graphql(`
  mutation TakeStarter($key: String!) {
    deckCreateFromStarter(key: $key) {
      id
    }
  }
`);

export function StarterDecks(): ReactNode {
  const router = useRouter();
  const starters = useApiQuery(Starters, {}).data?.starterDecks;
  const take = useSingleMutation({
    mutationFn: (key: string) => request(TakeStarter, { key }),
    onSuccess: ({ deckCreateFromStarter }) =>
      router.push(`/print/?deck=${deckCreateFromStarter.id}`),
    isFinal: true,
    onError: (error) => toast(error.message),
  });
  if (!starters) return null;

  return (
    <Stack gap={3}>
      <h2>{texts.tryStarter()}</h2>
      <ul className={styles.tiles}>
        {starters.map(({ key, title, description, sample }) => (
          <li key={key} className={styles.tile}>
            <DeckCover name={key} faces={sample.map((text) => ({ text }))} />
            <div className={styles.words}>
              <h3>
                <button
                  className={styles.opener}
                  disabled={take.isPending}
                  onClick={() => take.mutate(key)}
                >
                  {title}
                </button>
              </h3>
              <p>{description}</p>
            </div>
          </li>
        ))}
      </ul>
    </Stack>
  );
}
