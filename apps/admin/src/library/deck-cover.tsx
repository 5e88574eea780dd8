import type { CSSProperties, ReactNode } from 'react';
import { toFace, type ApiFace } from '@/api/face';
import { thumbnailUrl } from '@/ui/face-view';
import { WordsView } from '@/ui/words/words-view';
import styles from './deck-cover.module.css';

/** A few of a deck's own cards, fanned out on a colour that `name` keeps the same. */
export function DeckCover({
  name,
  faces,
}: {
  name: string;
  faces: ApiFace<{ url: string }>[];
}): ReactNode {
  const hue = [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 359, 0);
  const shown = faces
    .map(toFace)
    .filter(({ text, picture }) => text || picture)
    .slice(0, 3);
  return (
    <div aria-hidden className={styles.cover} style={{ '--hue': hue } as CSSProperties}>
      {shown.length === 0 && <span className={styles.card} />}
      {shown.map(({ picture, ...words }, index) => (
        <span
          key={index}
          className={styles.card}
          data-large={/^\p{Extended_Pictographic}\P{L}*$|^.{1,2}$/u.test(words.text)}
        >
          {picture ? (
            <img src={thumbnailUrl(picture)} alt="" loading="lazy" />
          ) : words.html ? (
            <WordsView words={words} />
          ) : (
            <span dir="auto" data-text={words.text} />
          )}
        </span>
      ))}
    </div>
  );
}
