type Keys = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** "Mod+Shift+z", where Mod is Ctrl or Command. */
export function chordOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Keys): string {
  // On a Russian or Greek keyboard, a shortcut goes by the place of its key.
  const letter = /^\P{Script=Latin}$/u.test(key) && code.startsWith('Key') ? code.slice(3) : key;
  const modifiers = [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift'];
  return [...modifiers.filter(Boolean), letter.length === 1 ? letter.toLowerCase() : letter].join(
    '+',
  );
}
