import { useEffect, useState, type ReactNode } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import styles from './editor.module.css';
import { useDetail, useEditor } from './editor-context';
import { GrowingText } from './growing-text';

export function DeckTitle(): ReactNode {
  const { session, canEdit } = useEditor();
  const title = useDetail('title');
  // Held here while it is typed, since a title may not be saved empty.
  const [typed, setTyped] = useState<string | null>(null);

  useEffect(() => {
    document.title = `${title} · Deckwright`;
  }, [title]);

  if (!canEdit) return <h1 dir="auto">{title}</h1>;
  return (
    <>
      <VisuallyHidden elementType="h1">{title}</VisuallyHidden>
      <GrowingText
        aria-label="Title"
        className={styles.title}
        value={typed ?? title}
        maxLength={200}
        onChange={({ target }) => {
          const text = target.value.replaceAll('\n', ' ');
          setTyped(text);
          if (text.trim()) session.change({ details: { title: text } }, 'title');
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          event.preventDefault();
          event.currentTarget.blur();
        }}
        onBlur={() => {
          setTyped(null);
          session.endRun();
        }}
      />
    </>
  );
}
