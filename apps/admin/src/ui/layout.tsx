import type { ReactNode } from 'react';
import styles from './layout.module.css';

interface BoxProps {
  /** A step of the space scale. */
  gap?: 1 | 2 | 3 | 4 | 5 | 6;
  className?: string;
  children: ReactNode;
}

/** Things one under another. */
export function Stack({ gap = 4, className = '', children }: BoxProps): ReactNode {
  return (
    <div className={`${styles.stack} ${className}`} style={{ gap: `var(--space-${gap})` }}>
      {children}
    </div>
  );
}

/** Things side by side, wrapping on a phone. */
export function Row({ gap = 2, className = '', children }: BoxProps): ReactNode {
  return (
    <div className={`${styles.row} ${className}`} style={{ gap: `var(--space-${gap})` }}>
      {children}
    </div>
  );
}

/** A sheet of paper that holds one subject. */
export function Panel({ className = '', ...props }: BoxProps): ReactNode {
  return <Stack {...props} className={`${styles.panel} ${className}`} />;
}

export function Muted({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.muted}>{children}</p>;
}
