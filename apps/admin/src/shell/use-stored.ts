import { useEffect, useState, type Dispatch, type SetStateAction } from 'react';
import { useViewer } from './viewer';

/**
 * State that this browser keeps, apart for each account: a staff-room computer is shared.
 * `forget` drops what is kept, and leaves the state as it is.
 */
export function useStored<Value>(
  storage: Storage,
  name: string,
  initial: Value,
): [value: Value, setValue: Dispatch<SetStateAction<Value>>, forget: () => void] {
  const key = `deckwright.${useViewer().id}.${name}`;
  const [value, setValue] = useState<Value>(
    () => JSON.parse(storage.getItem(key) ?? 'null') ?? initial,
  );
  useEffect(() => {
    try {
      storage.setItem(key, JSON.stringify(value));
    } catch {
      // There is no room. The screen works without, and must not come back with an older value.
      storage.removeItem(key);
    }
  }, [storage, key, value]);
  return [value, setValue, () => storage.removeItem(key)];
}
