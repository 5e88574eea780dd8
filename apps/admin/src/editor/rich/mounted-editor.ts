import type { CellEditor } from './cell-editor';

let current: CellEditor | null = null;
const listeners = new Set<() => void>();

/** The page's one rich editor. It is in the cursor's cell, and stays there while a tool has the focus. */
export const mountedEditor = {
  get: (): CellEditor | null => current,

  /** Also says that the editor's words or selection have changed. */
  set(editor: CellEditor | null): void {
    current = editor;
    for (const listener of listeners) listener();
  },

  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};
