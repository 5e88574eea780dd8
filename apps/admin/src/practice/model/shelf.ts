/** Where a pupil's progress lies. It never leaves the device. */
export interface Shelf {
  read<Value>(key: string): Value | undefined;
  write(key: string, value: unknown): void;
  clear(): void;
}

const PREFIX = 'deckwright.practice.';

/** Lasts as long as the page. */
export function passingShelf(): Shelf {
  const texts = new Map<string, string>();
  return {
    read: (key) => JSON.parse(texts.get(key) ?? 'null') ?? undefined,
    write: (key, value) => void texts.set(key, JSON.stringify(value)),
    clear: () => texts.clear(),
  };
}

/** An entry a card, so that two tabs never undo each other. A browser that refuses keeps it for the visit. */
export function deviceShelf(): Shelf {
  const refused = passingShelf();
  function attempt<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(localStorage);
    } catch {
      return undefined;
    }
  }
  return {
    read: (key) =>
      refused.read(key) ??
      attempt((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? 'null') ?? undefined),
    write(key, value) {
      const isKept = attempt(
        (storage) => (storage.setItem(PREFIX + key, JSON.stringify(value)), true),
      );
      refused.write(key, isKept ? null : value);
    },
    clear() {
      refused.clear();
      attempt((storage) => {
        for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
      });
    },
  };
}
