import { useEffect, useState } from 'react';
import { useViewer } from '@/shell/viewer';
import { applyChange } from './input';

/** Choices that this browser keeps, apart for each account: a staff-room computer is shared. */
export function useRemembered<Value extends object>(
  storage: Storage,
  name: string,
): [Partial<Value>, (change: object) => void] {
  const key = `print/${useViewer().id}/${name}`;
  const [value, setValue] = useState<Partial<Value>>(() =>
    JSON.parse(storage.getItem(key) ?? '{}'),
  );
  useEffect(() => storage.setItem(key, JSON.stringify(value)), [storage, key, value]);
  return [value, (change) => setValue((old) => applyChange(old, change))];
}
