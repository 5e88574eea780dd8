import { v4 as newId } from 'uuid';
import { unsavedOf, withUnsaved, type Unsaved } from '../model/unsaved';
import { hasUnsaved, type WorkingCopy } from '../model/working-copy';

/** Where one tab keeps one person's unsaved edits to one deck. */
export class UnsavedShelf {
  readonly #prefix: string;
  readonly #key: string;

  constructor(viewerId: string, deckId: string) {
    this.#prefix = `deckwright.unsaved.${viewerId}.${deckId}.`;
    this.#key = this.#prefix + newId();
  }

  /** Gives false when the browser has no room. The warning on leaving the page is then the only guard. */
  keep(copy: WorkingCopy): boolean {
    try {
      if (hasUnsaved(copy)) localStorage.setItem(this.#key, JSON.stringify(unsavedOf(copy)));
      else localStorage.removeItem(this.#key);
      return true;
    } catch {
      return false;
    }
  }

  /** Takes over what other tabs left. Where two left edits to one card, the second waits for the next visit. */
  recover(opened: WorkingCopy): WorkingCopy {
    let copy = opened;
    for (const [key, json] of Object.entries<string>(localStorage)) {
      if (!key.startsWith(this.#prefix)) continue;
      const unsaved = JSON.parse(json) as Unsaved;
      if (unsaved.drafts.some(([id]) => copy.drafts.has(id))) continue;
      copy = withUnsaved(copy, unsaved);
      if (this.keep(copy)) localStorage.removeItem(key);
    }
    return copy;
  }
}
