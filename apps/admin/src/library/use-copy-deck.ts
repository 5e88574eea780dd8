import { useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useSingleMutation, type SingleMutation } from '@/api/use-single-mutation';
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

/** Takes the ID of a collection, or null. It opens the copy, or says in a toast why there is none. */
export function useCopyDeck(id: string): SingleMutation<void, Error, string | null> {
  const queries = useQueryClient();
  const router = useRouter();
  return useSingleMutation({
    async mutationFn(collectionId: string | null) {
      await saveAll(id);
      const { deckDuplicate } = await request(Duplicate, { id, collectionId });
      await carryUnsaved(id, deckDuplicate.id);
      router.push(`/deck/?id=${deckDuplicate.id}`);
      toast(texts.copied());
    },
    isFinal: true,
    onError: ({ message }) => toast(message),
    onSettled: () => void queries.invalidateQueries(),
  });
}
