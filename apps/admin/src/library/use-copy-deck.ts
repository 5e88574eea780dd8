import { useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { toast } from '@/ui/toast';
import { carryUnsaved, saveAll } from '@/working-copy/sync/unsaved-work';
import { texts } from './texts';

const Duplicate = graphql(`
  mutation DuplicateDeck($id: ID!, $collectionId: ID) {
    deckDuplicate(id: $id, collectionId: $collectionId) {
      id
    }
  }
`);

/** Opens the copy, or says in a toast why there is none. It resolves to whether it worked. */
export function useCopyDeck(id: string): (collectionId: string | null) => Promise<boolean> {
  const queries = useQueryClient();
  const router = useRouter();
  return async (collectionId) => {
    try {
      await saveAll(id);
      const { deckDuplicate } = await request(Duplicate, { id, collectionId });
      await carryUnsaved(id, deckDuplicate.id);
      router.push(`/deck/?id=${deckDuplicate.id}`);
      toast(texts.copied());
      return true;
    } catch (error) {
      toast((error as Error).message);
      return false;
    } finally {
      void queries.invalidateQueries();
    }
  };
}
