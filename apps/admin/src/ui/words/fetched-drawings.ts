import { retryAfterMs } from '../../api/api-error';
import type { DrawnFormula, FormulaDrawings } from './formula-drawings';

const mostInRequest = 200;
const mostKept = 2000;
const retryWait = 5000;

/** Asks for the formulas that are on the screen, many to a request and one request at a time. */
export class FetchedDrawings implements FormulaDrawings {
  #drawn = new Map<string, DrawnFormula>();
  #watchers = new Map<string, Set<() => void>>();
  #isBusy = false;

  /** `draw` answers in the order in which it is asked. */
  constructor(private readonly draw: (tex: string[]) => Promise<DrawnFormula[]>) {}

  get(tex: string): DrawnFormula | undefined {
    return this.#drawn.get(tex);
  }

  watch(tex: string, onDrawn: () => void): () => void {
    const watchers = this.#watchers.get(tex) ?? new Set();
    this.#watchers.set(tex, watchers.add(onDrawn));
    if (!this.#drawn.has(tex) && !this.#isBusy) this.#fetchIn(0);
    return () => {
      watchers.delete(onDrawn);
      if (watchers.size === 0) this.#watchers.delete(tex);
    };
  }

  #fetchIn(delay: number): void {
    this.#isBusy = true;
    setTimeout(() => void this.#fetch(), delay);
  }

  async #fetch(): Promise<void> {
    const missing = [...this.#watchers.keys()].filter((tex) => !this.#drawn.has(tex));
    const asked = missing.slice(0, mostInRequest);
    this.#isBusy = asked.length > 0;
    if (!this.#isBusy) return;
    try {
      const drawn = await this.draw(asked);
      asked.forEach((tex, index) => this.#keep(tex, drawn[index] as DrawnFormula));
      this.#fetchIn(0);
    } catch (error) {
      this.#fetchIn(retryAfterMs(error) ?? retryWait);
    }
  }

  #keep(tex: string, drawn: DrawnFormula): void {
    for (const oldest of this.#drawn.keys()) {
      if (this.#drawn.size < mostKept) break;
      if (!this.#watchers.has(oldest)) this.#drawn.delete(oldest);
    }
    this.#drawn.set(tex, drawn);
    for (const onDrawn of this.#watchers.get(tex) ?? []) onDrawn();
  }
}
