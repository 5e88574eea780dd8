import {
  useCallback,
  useEffect,
  useRef,
  useState,
  type Dispatch,
  type SetStateAction,
} from 'react';
import { storeIfRoom } from '@/storage/store-if-room';
import { useViewer } from './viewer';

function read<Value>(storage: Storage, key: string, fallback: Value): Value {
  return JSON.parse(storage.getItem(key) ?? 'null') ?? fallback;
}

/**
 * State that this browser keeps until its account signs out, and that every tab shares if the
 * storage is shared. `forget` drops what is kept, and leaves the state as it is.
 */
export function useStored<Value>(
  storage: Storage,
  name: string,
  initial: Value,
): [value: Value, setValue: Dispatch<SetStateAction<Value>>, forget: () => void] {
  const key = `deckwright.${useViewer().id}.${name}`;
  const [value, show] = useState(() => read(storage, key, initial));
  const latest = useRef(value);

  useEffect(() => {
    const follow = (event: StorageEvent): void => {
      if (event.storageArea !== storage || event.key !== key) return;
      show((latest.current = read(storage, key, latest.current)));
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [storage, key]);

  const setValue = useCallback(
    (action: SetStateAction<Value>) => {
      const next = action instanceof Function ? action(read(storage, key, latest.current)) : action;
      show((latest.current = next));
      storeIfRoom(storage, key, JSON.stringify(next));
    },
    [storage, key],
  );
  return [value, setValue, () => storage.removeItem(key)];
}
