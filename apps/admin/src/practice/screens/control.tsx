import type { ComponentProps, ReactNode } from 'react';
import styles from './control.module.css';

/** The app's own button would bring a library that is larger than this whole page may be. */
export function Control({
  isPrimary,
  className = '',
  ...props
}: { isPrimary?: boolean } & ComponentProps<'button'>): ReactNode {
  const look = `${styles.control} ${isPrimary ? styles.primary : ''} ${className}`;
  return <button type="button" {...props} className={look} />;
}

export function Controls({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.controls}>{children}</div>;
}

/** What stands in place of cards: before a game, after it, or where there is none. */
export function Pause({ title, children }: { title?: string; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.pause}>
      {title && <h2>{title}</h2>}
      {children}
    </div>
  );
}
