import type { ReactNode } from 'react';
import styles from './avatar.module.css';

const letters = new Intl.Segmenter();

/** Initials in a disc. It is decoration: name the person beside it. */
export function Avatar({ name }: { name: string }): ReactNode {
  const initials = name
    .trim()
    .split(/\s+/, 2)
    .map((word) => letters.segment(word).containing(0)?.segment);
  return (
    <span aria-hidden className={styles.avatar} data-initials={initials.join('').toUpperCase()} />
  );
}
