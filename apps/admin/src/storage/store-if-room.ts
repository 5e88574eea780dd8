/** For what the app works without. In a full browser it keeps nothing, so no older value comes back. */
export function storeIfRoom(storage: Storage, key: string, value: string): void {
  try {
    storage.setItem(key, value);
  } catch {
    storage.removeItem(key);
  }
}
