import { randomUUID } from 'node:crypto';
import { Refusal, SIDES, type Side } from '@deckwright/deck';
import { requireOneField } from '../../platform/graphql/one-field';
import { notFound } from '../access/not-found';
import type { CardOrder } from '../cards/card-order';
import { type CardState, keepingPictureNotes, revise, sameFace } from '../cards/card-state';
import { CardAddition, CardChangeInput, CardEdit, CardMovement, CardRemoval } from './card-inputs';
import { say } from './messages';
import { readFace } from './read-face';

export interface Conflict {
  /** The card as the colleague left it. */
  card: CardState;
  /** Null where the card as a whole is at stake. */
  side: Side | null;
}

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** Plays changes over the stored cards, in memory. Playing the same batch twice changes nothing more. */
export class CardBatch {
  readonly conflicts: Conflict[] = [];
  /** Every card that a change named, as the batch leaves it, apart from its position. */
  readonly cards = new Map<string, CardState>();

  constructor(
    private readonly stored: Map<string, CardState>,
    private readonly order: CardOrder,
  ) {}

  apply(change: CardChangeInput): void {
    requireOneField(change, say.oneChange());
    if (change.add) this.add(change.add);
    if (change.update) this.update(change.update);
    if (change.move) this.move(change.move);
    if (change.remove) this.remove(change.remove);
  }

  private add({ id: chosenId, afterId, atStart, front, back }: CardAddition): void {
    const id = chosenId ?? randomUUID();
    if (!UUID.test(id)) {
      throw new Refusal('BAD_USER_INPUT', say.badCardId());
    }
    const known = this.cards.get(id) ?? this.stored.get(id);
    if (known && !known.removed) {
      this.cards.set(id, known);
      return;
    }
    const content = {
      position: known?.position ?? 0,
      front: readFace(front, { side: 'front', card: 'added', cardId: chosenId }),
      back: readFace(back, { side: 'back', card: 'added', cardId: chosenId }),
    };
    this.cards.set(id, revise(id, this.stored.get(id), content));
    this.order.forgetPosition(id);
    if (afterId != null) this.order.putAfter(id, afterId);
    else if (atStart) this.order.putFirst(id);
    else this.order.putLast(id);
  }

  private update(edit: CardEdit): void {
    const card = this.current(edit.id);
    const stored = this.stored.get(edit.id);
    if (card.removed) {
      this.conflicts.push({ card, side: null });
      return;
    }
    const content = { position: card.position, front: card.front, back: card.back };
    for (const side of SIDES.filter((side) => edit[side] != null)) {
      const face = readFace(edit[side], { side, card: 'edited', cardId: edit.id });
      content[side] =
        edit[side]?.pictureNotes === undefined ? keepingPictureNotes(card[side], face) : face;
      if (!stored || stored.removed || sameFace(stored[side], content[side])) continue;
      const seenAsItIs =
        stored[`${side}Revision`] <= edit.expectedRevision &&
        edit.expectedRevision <= stored.revision;
      if (!seenAsItIs) this.conflicts.push({ card: stored, side });
    }
    this.cards.set(card.id, revise(card.id, stored, content));
  }

  private move({ id, afterId }: CardMovement): void {
    if (this.current(id).removed) return;
    if (afterId == null) this.order.putFirst(id);
    else this.order.putAfter(id, afterId);
  }

  private remove({ id, expectedRevision }: CardRemoval): void {
    const card = this.current(id);
    const stored = this.stored.get(id);
    if (stored && !stored.removed && stored.revision > (expectedRevision ?? Infinity)) {
      this.conflicts.push({ card: stored, side: null });
    }
    this.cards.set(id, { ...card, removed: true });
  }

  private current(id: string): CardState {
    const card = this.cards.get(id) ?? this.stored.get(id);
    if (!card) throw notFound('card');
    this.cards.set(id, card);
    return card;
  }
}
