import type { ReactNode } from 'react';
import styles from './face-view.module.css';

interface ShownFace {
  text?: string | null;
  hint?: string | null;
  picture?: { url: string } | null;
}

export function thumbnailUrl(picture: { url: string }): string {
  return `${picture.url}${picture.url.includes('?') ? '&' : '?'}size=thumbnail`;
}

/** One face of a card in a line of a list: its picture, its text and its hint. */
export function FaceView({
  face,
  language,
}: {
  face: ShownFace;
  language?: string | null;
}): ReactNode {
  const { text, hint, picture } = face;
  if (!text && !hint && !picture) return <span className={styles.blank}>Empty</span>;
  return (
    <span className={styles.face}>
      {picture && <img src={thumbnailUrl(picture)} alt="Picture" loading="lazy" />}
      <span className={styles.words} lang={language ?? undefined}>
        {text && <span dir="auto">{text}</span>}
        {hint && (
          <span dir="auto" className={styles.hint}>
            {hint}
          </span>
        )}
      </span>
    </span>
  );
}
