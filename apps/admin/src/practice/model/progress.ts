import type { Side } from '@deckwright/deck';
import { type Card, createEmptyCard, fsrs, type Grade, Rating } from 'ts-fsrs';
import type { Shelf } from './shelf';

export type Outcome = 'known' | 'nearly' | 'missed';

/** Dates are strings, as JSON leaves them. */
interface Kept extends Omit<Card, 'due' | 'last_review'> {
  due: string;
  last_review?: string;
  /** It was missed, and has not been answered since. */
  isOwed: boolean;
}

const GRADES: Record<Outcome, Grade> = {
  known: Rating.Good,
  nearly: Rating.Hard,
  missed: Rating.Again,
};

/** A round does the repeating within a day, so FSRS counts in days alone. */
const scheduler = fsrs({ enable_short_term: false });

const startOfDay = (time: Date | string): number => new Date(time).setHours(0, 0, 0, 0);

/** When each card is due, asked from one side. It goes by the card's ID, so it outlasts an edit. */
export class Progress {
  constructor(
    private readonly shelf: Shelf,
    private readonly asked: Side,
  ) {}

  /** The start of its day, which is long past for a card still owed. Undefined for a new card. */
  dueDay(id: string): number | undefined {
    const kept = this.read(id);
    return kept && (kept.isOwed ? 0 : startOfDay(kept.due));
  }

  /** Only a card's first answer of a day says how well it was remembered. */
  record(id: string, outcome: Outcome, now: Date): void {
    const kept = this.read(id);
    const isRated =
      kept?.last_review !== undefined && startOfDay(kept.last_review) >= startOfDay(now);
    const card = isRated
      ? kept
      : scheduler.next(kept ?? createEmptyCard(now), now, GRADES[outcome]).card;
    this.shelf.write(`${id}.${this.asked}`, { ...card, isOwed: outcome === 'missed' });
  }

  private read(id: string): Kept | undefined {
    return this.shelf.read<Kept>(`${id}.${this.asked}`);
  }
}
