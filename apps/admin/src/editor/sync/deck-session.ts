import { hasCode, type ApiError } from '../../api/api-error';
import type { Change } from '../model/change';
import { acknowledge, acknowledgeDetails, receive, settle, type News } from '../model/incoming';
import { outgoing, type CardChange } from '../model/outgoing';
import { resolveConflict, type Choice } from '../model/resolve';
import { perform, travel, type Timeline } from '../model/undo';
import type { Conflict, Details, WorkingCopy } from '../model/working-copy';

/** Each call answers with all that has happened since the version given. */
export interface DeckServer {
  catchUp(since: number): Promise<News>;
  changeCards(since: number, changes: CardChange[]): Promise<News>;
  changeDetails(since: number, details: Partial<Details>): Promise<News>;
}

export interface SessionState extends Timeline {
  /** Why the last exchange with the server failed. */
  error: Error | null;
}

const pause = 400;
// Not for ever: a phone's keyboard leaves its last word composing.
const composingPause = 5000;
const longestWait = 2000;
const longestRetry = 5000;

/** Refusals that asking again will not change. */
export function isRefusal(error: unknown): error is ApiError {
  return hasCode(error, 'BAD_USER_INPUT', 'LIMIT_EXCEEDED', 'FORBIDDEN', 'NOT_FOUND');
}

/** Keeps one working copy and the server in step, with one request under way at a time. */
export class DeckSession {
  state: SessionState;
  #isComposing = false;
  #listeners = new Set<() => void>();
  #timer?: ReturnType<typeof setTimeout>;
  #deadline = Infinity;
  #queue = Promise.resolve();
  #isBehind = false;
  #failures = 0;

  constructor(
    copy: WorkingCopy,
    private readonly server: DeckServer,
    /** Stores what is unsaved where it outlives the page. */
    private readonly keep: (copy: WorkingCopy) => void,
  ) {
    this.state = { copy, undo: [], redo: [], error: null };
  }

  get copy(): WorkingCopy {
    return this.state.copy;
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Changes that share a `run`, until `endRun`, are undone together. */
  change(change: Change, run?: string): void {
    this.#edit(perform(this.state, change, run));
  }

  endRun(): void {
    this.state = { ...this.state, run: undefined };
  }

  /** Half-composed text, such as kana on their way to kanji, waits longer before it is sent. */
  setComposing(isComposing: boolean): void {
    if (isComposing === this.#isComposing) return;
    this.#isComposing = isComposing;
    this.#saveSoon();
  }

  travel(direction: 'undo' | 'redo'): void {
    this.#edit(travel(this.state, direction));
  }

  resolve(id: string, conflict: Conflict, choice: Choice): void {
    const { copy, change } = resolveConflict(this.copy, id, conflict, choice);
    this.#edit(perform({ ...this.state, copy }, change));
  }

  discardUnsaved(): void {
    const copy = settle({ ...this.copy, drafts: new Map(), draftDetails: {} });
    this.#edit({ copy, undo: [], redo: [] });
  }

  keepUnsaved(): void {
    this.keep(this.copy);
  }

  /** Fetches colleagues' changes, unless the copy already has the version named. */
  catchUp(version = Infinity): Promise<void> {
    return this.#enqueue(() => {
      if (version > this.copy.version) this.#isBehind = true;
      return this.#pull();
    });
  }

  /** Saves now. It never rejects: the outcome is in `state`. */
  save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#deadline = Infinity;
    this.keepUnsaved();
    return this.#enqueue(async () => {
      await this.#pull();
      await this.#push();
      this.#failures = 0;
      this.#set({ error: null });
    });
  }

  #set(state: Partial<SessionState>): void {
    this.state = { ...this.state, ...state };
    for (const listener of this.#listeners) listener();
  }

  #edit(timeline: Timeline): void {
    this.#set(timeline);
    this.#saveSoon();
  }

  #saveSoon(): void {
    this.#deadline = Math.min(this.#deadline, Date.now() + longestWait);
    this.#saveIn(this.#isComposing ? composingPause : Math.min(pause, this.#deadline - Date.now()));
  }

  #saveIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save(), delay);
  }

  #enqueue(exchange: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(exchange).catch((error: Error) => this.#fail(error));
    return this.#queue;
  }

  #fail(error: Error): void {
    // The request may have been carried out even so, and only the server can say.
    this.#isBehind = true;
    // A colleague was quicker: catching up shows their version, and the rest is sent again.
    if (!hasCode(error, 'CONFLICT')) this.#set({ error });
    if (!isRefusal(error)) this.#saveIn(Math.min(longestRetry, 100 * 3 ** this.#failures++));
  }

  async #pull(): Promise<void> {
    if (!this.#isBehind) return;
    const news = await this.server.catchUp(this.copy.version);
    this.#isBehind = false;
    this.#set({ copy: receive(this.copy, news) });
  }

  async #push(): Promise<void> {
    const { changes, copy } = outgoing(settle(this.copy));
    this.#set({ copy });
    if (changes.length > 0) {
      this.keepUnsaved();
      const news = await this.server.changeCards(copy.version, changes);
      this.#set({ copy: acknowledge(this.copy, news) });
    }
    const details = this.copy.draftDetails;
    if (Object.keys(details).length > 0) {
      const news = await this.server.changeDetails(this.copy.version, details);
      this.#set({ copy: acknowledgeDetails(this.copy, details, news) });
    }
    this.keepUnsaved();
  }
}
