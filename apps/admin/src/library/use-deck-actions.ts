import { useQueryClient } from '@tanstack/react-query';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { toast } from '@/ui/toast';
import { ManagedDeck, mayMoveTo, type Managed } from './managed-deck';
import { onEachDeck, type NamedDeck } from './on-each-deck';
import { texts } from './texts';

const Move = graphql(
  `
    mutation MoveDeck($id: ID!, $collectionId: ID) {
      deckMove(id: $id, collectionId: $collectionId) {
        ...ManagedDeck
      }
    }
  `,
  [ManagedDeck],
);

const Retag = graphql(`
  mutation RetagDeck($id: ID!, $tags: [String!]!, $version: Int!) {
    deckUpdate(id: $id, input: { tags: $tags }, expectedVersion: $version) {
      version
    }
  }
`);

const Delete = graphql(`
  mutation DeleteDeck($id: ID!) {
    deckDelete(id: $id) {
      id
      title
    }
  }
`);

const Undelete = graphql(`
  mutation UndeleteDeck($id: ID!) {
    deckUndelete(id: $id) {
      id
      title
    }
  }
`);

type Placed = NamedDeck & Pick<Managed, 'collection'>;
export type Tagged = NamedDeck & { tags: string[]; version: number };

/** Each says how it went in a toast, and resolves to whether it worked for every deck. */
interface DeckActions {
  move(decks: Placed[], collectionId: string | null): Promise<boolean>;
  retag(decks: Tagged[], change: (tags: string[]) => string[]): Promise<boolean>;
  remove(decks: NamedDeck[]): Promise<boolean>;
  undelete(decks: NamedDeck[]): Promise<boolean>;
}

const move = async ({ id }: NamedDeck, collectionId: string | null): Promise<Managed> =>
  (await request(Move, { id, collectionId })).deckMove;

/** With the version, the server keeps what a colleague has done to the tags since. */
const retag = async ({ id, tags, version }: Tagged): Promise<number> =>
  (await request(Retag, { id, tags, version })).deckUpdate.version;

export function useDeckActions(): DeckActions {
  const queries = useQueryClient();

  const run = async <Deck extends NamedDeck, Result>(
    decks: Deck[],
    act: (deck: Deck) => Promise<Result>,
    report: (done: [Result, ...Result[]]) => void,
  ): Promise<boolean> => {
    const done = await onEachDeck(decks, act);
    void queries.invalidateQueries();
    if (done.length > 0) report(done as [Result, ...Result[]]);
    return done.length === decks.length;
  };
  const undoing = <Deck extends NamedDeck>(
    decks: Deck[],
    act: (deck: Deck) => Promise<unknown>,
  ): Parameters<typeof toast>[1] => ({
    label: texts.undo(),
    onPress: () => run(decks, act, ({ length }) => toast(texts.undone({ count: length }))),
  });

  const actions: DeckActions = {
    move: (decks, collectionId) =>
      run(
        decks,
        async (deck) => ({ ...(await move(deck, collectionId)), from: deck.collection }),
        (done) => {
          const { collection } = done[0];
          const count = done.length;
          toast(
            collection
              ? texts.movedTo({ count, title: collection.title })
              : texts.movedToPrivate({ count }),
            done.every((deck) => mayMoveTo(deck, deck.from))
              ? undoing(done, (deck) => move(deck, deck.from?.id ?? null))
              : undefined,
          );
        },
      ),
    retag: (decks, change) =>
      run(
        decks,
        async (deck) => ({ ...deck, version: await retag({ ...deck, tags: change(deck.tags) }) }),
        (done) => toast(texts.retagged({ count: done.length }), undoing(done, retag)),
      ),
    remove: (decks) =>
      run(
        decks,
        async ({ id }) => (await request(Delete, { id })).deckDelete,
        (done) =>
          toast(texts.binned({ count: done.length, title: done[0].title }), {
            label: texts.undo(),
            onPress: () => actions.undelete(done),
          }),
      ),
    undelete: (decks) =>
      run(
        decks,
        async ({ id }) => (await request(Undelete, { id })).deckUndelete,
        (done) => toast(texts.restored({ count: done.length, title: done[0].title })),
      ),
  };
  return actions;
}
