import { Refusal } from '@deckwright/deck';
import { LRUCache } from 'lru-cache';
import { limits } from '../../platform/limits';
import { say } from './messages';

const WINDOW_SECONDS = 60;

/**
 * Limits guessing at links, in this process's memory. A whole school has one address, so only wrong
 * links count, each once, and a link that has worked is never held back.
 */
export class Guesses {
  private readonly wrong = new LRUCache<string, Set<string>>({
    max: 10_000,
    ttl: WINDOW_SECONDS * 1000,
  });
  private readonly right = new LRUCache<string, true>({ max: 100_000 });

  /** Before the link is looked up. */
  requireAllowed(address: string, token: string): void {
    const count = this.wrong.get(address)?.size ?? 0;
    if (count < limits.wrongLinksInMinute || this.right.has(token)) return;
    throw new Refusal('LIMIT_EXCEEDED', say.guessing(), { retryAfterSeconds: WINDOW_SECONDS });
  }

  noteRight(token: string): void {
    this.right.set(token, true);
  }

  noteWrong(address: string, token: string): void {
    // Or the answer to someone held back would tell an ended link from one that never was.
    this.right.delete(token);
    const tried = this.wrong.get(address);
    if (tried) tried.add(token);
    else this.wrong.set(address, new Set([token]));
  }
}

export const guesses = new Guesses();
