import { hasFormula, type Words } from '@deckwright/deck';
import {
  useCallback,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
  type RefObject,
} from 'react';
import { createPortal } from 'react-dom';
import { FormulaView } from '@/ui/words/formula-view';
import { WordsView } from '@/ui/words/words-view';
import { CellEditor, type FormulaSlot } from './cell-editor';
import type { Span } from './edits';
import { mountedEditor } from './mounted-editor';
import styles from './rich-field.module.css';
import { shownSelection } from './shown-selection';

interface Editing {
  words: Words;
  onEdit: (words: Words, isTyping: boolean) => void;
}

interface RichFieldProps extends Editing, ComponentProps<'div'> {
  isReadOnly: boolean;
  hasCursor: boolean;
}

/**
 * One element shows a face's words and, while it has the cursor, is their editor. It is editable all
 * along, so a click, a tap or a quick key never lands on an element that is about to be replaced.
 */
export function RichField({
  words,
  onEdit,
  isReadOnly,
  hasCursor,
  className,
  ...props
}: RichFieldProps): ReactNode {
  const id = useId();
  const selected = useRef<Span>(null);
  const noteSelection = useCallback((shown: HTMLElement) => {
    const host = shown.parentElement;
    // React calls this while the words are still in the page.
    return () => void (selected.current = host && shownSelection(host));
  }, []);

  return (
    <div
      id={id}
      role="textbox"
      aria-multiline
      aria-readonly={isReadOnly || undefined}
      dir="auto"
      data-text={words.text}
      className={`${styles.field} ${className}`}
      contentEditable={!isReadOnly}
      suppressContentEditableWarning
      {...props}
    >
      {hasCursor && !isReadOnly ? (
        <MountedEditor hostId={id} {...{ words, onEdit, selected }} />
      ) : (
        <WordsView ref={noteSelection} words={words} dir={undefined} className={styles.shown} />
      )}
    </div>
  );
}

/** A child of the element that it takes over, so that it lets go before React puts the words back. */
function MountedEditor({
  hostId,
  words,
  onEdit,
  selected,
}: Editing & { hostId: string; selected: RefObject<Span | null> }): ReactNode {
  const [formulas, setFormulas] = useState<FormulaSlot[] | null>(null);
  const reportEdit = useEffectEvent(onEdit);

  const mount = useEffectEvent((host: HTMLElement) => {
    const onUpdate = (): void => {
      setFormulas(hasFormula(editor.words) ? editor.formulas : null);
      mountedEditor.set(editor);
    };
    const editor = new CellEditor(host, words, { onEdit: reportEdit, onUpdate });
    if (selected.current) editor.select(selected.current);
    onUpdate();
    return editor;
  });

  useLayoutEffect(() => {
    const editor = mount(document.getElementById(hostId) as HTMLElement);
    return () => {
      mountedEditor.set(null);
      editor.destroy();
    };
  }, [hostId]);

  useLayoutEffect(() => mountedEditor.get()?.show(words), [words]);

  return formulas?.map(({ element, ...formula }, index) =>
    createPortal(<FormulaView {...formula} />, element, index),
  );
}
