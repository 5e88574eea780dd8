import type { Face } from '@deckwright/deck';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { WordsView } from '@/ui/words/words-view';
import { texts } from '../texts';
import styles from './fitted-face.module.css';

const SMALLEST_PX = 14;

/** The largest size, up to the style's own, at which no word is broken and nothing spills. */
function fit(room: HTMLElement, words: HTMLElement): void {
  words.style.fontSize = '';
  room.dataset.fitting = '';
  const spills = (): boolean =>
    room.scrollHeight > room.clientHeight || room.scrollWidth > room.clientWidth;
  let size = parseFloat(getComputedStyle(words).fontSize);
  while (size > SMALLEST_PX && spills()) {
    size = Math.max(SMALLEST_PX, size * 0.9);
    words.style.fontSize = `${size}px`;
  }
  delete room.dataset.fitting;
}

interface FittedFaceProps {
  face: Face;
  language?: string;
  pictureUrl?: string;
}

/** One face, as large as the box that it is put in allows. */
export function FittedFace({ face, language, pictureUrl }: FittedFaceProps): ReactNode {
  const room = useRef<HTMLSpanElement>(null);
  const words = useRef<HTMLSpanElement>(null);

  useLayoutEffect(() => {
    const [box, text] = [room.current, words.current];
    if (!box || !text) return;
    const refit = (): void => fit(box, text);
    refit();
    const resized = new ResizeObserver(refit);
    resized.observe(box);
    // A formula's drawing comes later than its words.
    const redrawn = new MutationObserver(refit);
    redrawn.observe(text, { childList: true, subtree: true });
    return () => [resized, redrawn].forEach((observer) => observer.disconnect());
  }, [face]);

  return (
    <span ref={room} className={styles.room}>
      {pictureUrl && (
        <img
          src={pictureUrl}
          alt={face.pictureNotes?.description || texts.picture()}
          draggable={false}
        />
      )}
      <span ref={words} className={styles.words} lang={language} translate="no">
        {face.text && <WordsView words={face} />}
        {face.hint && <small dir="auto">{face.hint}</small>}
      </span>
    </span>
  );
}
