import { isEmptyFace } from '@deckwright/deck';
import type { ReactNode } from 'react';
import { toFace, type ApiFace } from '@/api/face';
import styles from './face-view.module.css';
import { texts } from './texts';
import { WordsView } from './words/words-view';

export function thumbnailUrl(picture: { url: string }): string {
  return `${picture.url}${picture.url.includes('?') ? '&' : '?'}size=thumbnail`;
}

/** One face of a card in a line of a list: its picture, its text and its hint. */
export function FaceView({
  face,
  language,
}: {
  face: ApiFace<{ url: string }>;
  language?: string | null;
}): ReactNode {
  const shown = toFace(face);
  const { text, hint, picture, pictureNotes } = shown;
  if (isEmptyFace(shown)) return <span className={styles.blank}>{texts.empty()}</span>;
  return (
    <span className={styles.face}>
      {picture && (
        <img
          src={thumbnailUrl(picture)}
          alt={pictureNotes?.description || texts.picture()}
          loading="lazy"
        />
      )}
      <span className={styles.words} lang={language ?? undefined}>
        {text && <WordsView words={shown} />}
        {hint && (
          <span dir="auto" className={styles.hint}>
            {hint}
          </span>
        )}
      </span>
    </span>
  );
}
