// A card is in its new place before it leaves the old one, both ways, so a failure can only double it.
import { v5 as derivedId } from 'uuid';
import { repeatableRequest, request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { toast } from '@/ui/toast';
import { isWaiting, type Card } from '@/working-copy/model/card';
import type { Details } from '@/working-copy/model/details';
import { toFaceInput } from '@/working-copy/model/outgoing';
import { cardOf, detailsOf } from '@/working-copy/model/working-copy';
import type { DeckSession } from '@/working-copy/sync/deck-session';
import { saveAll } from '@/working-copy/sync/unsaved-work';
import { texts } from './texts';

const CreateDeckForCards = graphql(`
  mutation CreateDeckForCards($input: DeckCreateInput!) {
    deckCreate(input: $input) {
      id
      title
      frontLanguage
      backLanguage
    }
  }
`);

const ChangeOtherDeck = graphql(`
  mutation ChangeOtherDeck($deckId: ID!, $changes: [CardChangeInput!]!) {
    cardsChange(deckId: $deckId, changes: $changes) {
      version
    }
  }
`);

type Languages = Pick<Details, 'frontLanguage' | 'backLanguage'>;
export type Target = Languages & { id: string; title: string };

export function isOtherWayRound(here: Languages, there: Languages): boolean {
  const [front, back, frontThere, backThere] = [here, there].flatMap((deck) =>
    [deck.frontLanguage, deck.backLanguage].map((tag) => tag?.split('-')[0]),
  );
  return !!front && !!back && front !== back && front === backThere && back === frontThere;
}

export async function createTarget(session: DeckSession, title: string): Promise<Target> {
  const { frontLanguage, backLanguage } = detailsOf(session.copy);
  const input = { title, frontLanguage, backLanguage };
  return (await request(CreateDeckForCards, { input })).deckCreate;
}

export interface Sending {
  deckId: string;
  session: DeckSession;
  cardIds: string[];
  /** A UUID. A second try with the same one adds no card twice. */
  key: string;
}

async function cardsToSend({ deckId, session, cardIds }: Sending): Promise<Card[]> {
  await saveAll(deckId);
  const { copy } = session;
  const chosen = new Set(cardIds);
  const cards = copy.order.filter((id) => chosen.has(id)).map((id) => cardOf(copy, id));
  if (cards.some(({ front, back }) => isWaiting(front) || isWaiting(back))) {
    throw new Error(texts.pictureWaiting());
  }
  return cards;
}

/** It rejects, with this deck untouched, unless the other deck has the cards. */
export async function sendCards(sending: Sending, target: Target, isMove: boolean): Promise<void> {
  const { deckId, session, key } = sending;
  const cards = await cardsToSend(sending);
  const swaps = isOtherWayRound(detailsOf(session.copy), target);
  const additions = cards.map(({ id, front, back }) => ({
    // With its content in its ID, a card that was edited between two tries is not taken for sent.
    id: derivedId(JSON.stringify([target.id, id, front, back]), key),
    front: toFaceInput(swaps ? back : front),
    back: toFaceInput(swaps ? front : back),
  }));
  const changes = additions.map((add) => ({ add }));
  await repeatableRequest(ChangeOtherDeck, { deckId: target.id, changes });

  // The cards as they were sent: one that a colleague has edited since is spared.
  if (isMove) session.change({ remove: cards });
  const putBack = isMove ? session.state.undo.at(-1) : undefined;
  const undo = async (): Promise<void> => {
    if (putBack) {
      session.change(putBack);
      await session.save();
      const isBack = (await saveAll(deckId)) && cards.every(({ id }) => session.copy.saved.has(id));
      if (!isBack) return toast(texts.stillThere({ title: target.title }));
    }
    const removals = additions.map(({ id }) => ({ remove: { id, expectedRevision: 1 } }));
    await repeatableRequest(ChangeOtherDeck, { deckId: target.id, changes: removals }).catch(() =>
      toast(texts.stillThere({ title: target.title })),
    );
  };
  const done = isMove ? texts.moved : texts.copied;
  toast(done({ count: cards.length, title: target.title }), { label: texts.undo(), onPress: undo });
}
