import type { FormatActions } from '../formatting/format-bar';

function focusFormatBar(): void {
  document.querySelector<HTMLElement>('[data-format-bar] button:enabled')?.focus();
}

export function formatKeys(format: FormatActions): Record<string, () => void> {
  return {
    'Mod+b': () => format.toggle('bold'),
    'Mod+i': () => format.toggle('italic'),
    'Mod+u': () => format.toggle('underline'),
    'Mod+.': () => format.toggle('raised'),
    // A French keyboard has its full stop on Shift.
    'Mod+Shift+.': () => format.toggle('raised'),
    'Mod+,': () => format.toggle('lowered'),
    'Mod+\\': () => format.target().clear(),
    'Mod+m': () => format.formula?.(),
    'Mod+k': () => format.reading?.(),
    'Alt+F10': focusFormatBar,
  };
}
