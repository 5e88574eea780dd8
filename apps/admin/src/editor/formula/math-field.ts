// Only ever imported on demand: MathLive and its fonts are larger than the rest of the editor.
import 'mathlive';
import type { MathfieldElement } from 'mathlive';
import 'mathlive/fonts.css';
import { isBuildable } from './buildable';

// Next also compiles this file for Node, where MathLive does not export its element.
const MathField = customElements.get('math-field') as typeof MathfieldElement;

// The style sheet brings the fonts from our own server, and MathLive is to fetch nothing itself.
MathField.fontsDirectory = null;
MathField.soundsDirectory = null;
MathField.computeEngine = null;
MathField.keypressVibration = false;
MathField.decimalSeparator = (0.5).toLocaleString().includes(',') ? ',' : '.';

/** MathLive's own also turn "in", "or" and "dx" into signs, which surprises more than it helps. */
const SHORTCUTS = {
  ...Object.fromEntries(
    ['pi', 'theta', 'alpha', 'beta', 'sin', 'cos', 'tan', 'log', 'ln'].map((name) => [
      name,
      `\\${name}`,
    ]),
  ),
  sqrt: '\\sqrt{#?}',
  '*': '\\times',
  '<=': '\\le',
  '>=': '\\ge',
  '+-': '\\pm',
};

/** Puts a field for building a formula in `holder`, with the focus. */
export function mountMathField(holder: HTMLElement, label: string, tex: string): MathfieldElement {
  const field = new MathField();
  holder.append(field);
  field.mathVirtualKeyboardPolicy = 'manual';
  field.popoverPolicy = 'off';
  field.environmentPopoverPolicy = 'off';
  field.menuItems = [];
  field.inlineShortcuts = SHORTCUTS;
  // Otherwise the second digit of a power of 10 or more lands on the line.
  field.smartSuperscript = false;
  field.mathModeSpace = '\\,';
  // TeX is typed in a field of its own, and Esc closes the dialog.
  field.keybindings = field.keybindings.filter(
    ({ key, command }) => !/Escape|alt\+/.test(key) && !String(command).startsWith('switchMode'),
  );
  field.value = tex;

  const pasteIfBuildable = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    const pasted = event.clipboardData?.getData('text/plain').replace(/^\s*\$+|\$+\s*$/g, '') ?? '';
    if (isBuildable(pasted)) field.insert(pasted, { format: 'latex', selectionMode: 'after' });
  };
  field.addEventListener('paste', pasteIfBuildable, { capture: true });

  // MathLive's keyboard would open behind the dialog, so a phone gets its own.
  const input = field.shadowRoot?.querySelector<HTMLElement>('[part=keyboard-sink]');
  input?.setAttribute('inputmode', 'text');
  input?.setAttribute('aria-label', label);
  // The field's own `focus` waits a moment, in which the dialog would take the focus for itself.
  input?.focus();
  return field;
}
