import type { ReactNode } from 'react';
import styles from './avatar.module.css';

const letters = new Intl.Segmenter();

/** Initials in a disc. It is decoration: name the person beside it. */
export function Avatar({ name }: { name: string }): ReactNode {
  const [first = '', ...others] = name.trim().split(/\s+/);
  const initials = [first, ...others.slice(-1)].map(
    (word) => letters.segment(word).containing(0)?.segment,
  );
  return (
    <span aria-hidden className={styles.avatar} data-initials={initials.join('').toUpperCase()} />
  );
}
