import { mergeTags } from '@deckwright/deck';
import { BLANK_FACE, isSameFace, SIDES, wordsOfHtml, type Side } from '@deckwright/deck';
import { ApiError } from '../../api/api-error';
import type { CardFace, SavedCard } from '../model/card';
import type { Details } from '../model/details';
import { openCopy, type News } from '../model/incoming';
import type { CardChange, FaceInput } from '../model/outgoing';
import { cardOf, type WorkingCopy } from '../model/working-copy';

interface Stored extends SavedCard {
  isRemoved: boolean;
  changedAt: Record<Side, number>;
}

export const face = (text: string): CardFace => ({ ...BLANK_FACE, text });

const faceOf = ({ hint, pictureId: id, pictureNotes, ...words }: FaceInput): CardFace => ({
  ...('html' in words ? wordsOfHtml(words.html) : words),
  hint,
  picture: id ? { id, url: `/${id}` } : null,
  ...(pictureNotes && { pictureNotes }),
});

/** "front|back" for each card shown. */
export const linesOf = (copy: WorkingCopy) =>
  copy.order.map((id) => SIDES.map((side) => cardOf(copy, id)[side].text).join('|'));

/** The contract of the API's cardsChange, in memory. The browser tests use the real one. */
export class MemoryServer {
  version = 1;
  details: Details = { title: 'Animals', tags: [], frontLanguage: 'fr', backLanguage: 'en' };
  cards: Stored[];
  #past = new Map<number, Details>();

  /** The cards get the IDs c0, c1 and so on. */
  constructor(lines: string[]) {
    this.cards = lines.map((line, index) => {
      const [front = '', back = ''] = line.split('|');
      return this.#blank(`c${index}`, { front: face(front), back: face(back) });
    });
  }

  open() {
    return openCopy(this.news());
  }

  news(): News {
    this.#past.set(this.version, this.details);
    return structuredClone({
      version: this.version,
      details: this.details,
      cards: this.cards
        .map((card, position) => ({ ...card, position }))
        .filter((card) => !card.isRemoved),
      removedCardIds: this.cards.filter((card) => card.isRemoved).map(({ id }) => id),
    });
  }

  apply(changes: CardChange[]): News {
    const before = structuredClone(this.cards);
    try {
      for (const change of changes) this.#applyOne(change);
    } catch (error) {
      this.cards = before;
      throw error;
    }
    this.version++;
    return this.news();
  }

  /** The contract of deckUpdate with an expected version. */
  update(since: number, { tags, ...values }: Partial<Details>): News {
    const base = this.#past.get(since)!;
    for (const [key, value] of Object.entries(values)) {
      if (![base[key], value].includes(this.details[key]))
        throw new ApiError('Changed', 'CONFLICT');
    }
    const merged = mergeTags(this.details.tags, base.tags, tags ?? base.tags);
    this.details = { ...this.details, ...values, tags: merged };
    return this.apply([]);
  }

  #applyOne(change: CardChange) {
    const { id } = Object.values(change)[0] as { id: string };
    const card =
      this.cards.find((other) => other.id === id) ?? this.#blank(id, { isRemoved: true });
    const conflict = new ApiError('A colleague changed this card.', 'CONFLICT');
    if ('add' in change) {
      if (!card.isRemoved) return;
      card.isRemoved = false;
      for (const side of SIDES) this.#write(card, side, faceOf(change.add[side]!));
      this.#place(card, change.add.afterId);
    } else if ('move' in change) {
      if (!card.isRemoved) this.#place(card, change.move.afterId);
    } else if ('remove' in change) {
      const changedAt = Math.max(card.changedAt.front, card.changedAt.back);
      if (!card.isRemoved && changedAt > change.remove.expectedRevision) throw conflict;
      card.isRemoved = true;
    } else {
      if (card.isRemoved) throw conflict;
      for (const side of SIDES) {
        const input = change.update[side];
        if (!input || isSameFace(faceOf(input), card[side])) continue;
        if (card.changedAt[side] > change.update.expectedRevision) throw conflict;
        this.#write(card, side, faceOf(input));
      }
    }
  }

  #blank(id: string, rest: Partial<Stored>): Stored {
    return {
      id,
      front: BLANK_FACE,
      back: BLANK_FACE,
      revision: 1,
      position: 0,
      isRemoved: false,
      changedAt: { front: 1, back: 1 },
      ...rest,
    };
  }

  #write(card: Stored, side: Side, written: CardFace) {
    card[side] = written;
    card.changedAt[side] = ++card.revision;
  }

  #place(card: Stored, afterId: string | null) {
    this.cards = this.cards.filter((other) => other !== card);
    this.cards.splice(this.cards.findIndex(({ id }) => id === afterId) + 1, 0, card);
  }
}
