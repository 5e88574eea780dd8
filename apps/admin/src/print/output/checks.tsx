import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './output.module.css';

export function Checks({ checks }: { checks: string[] }): ReactNode {
  return (
    <ul aria-label="What was verified" className={styles.checks}>
      {checks.map((check) => (
        <li key={check}>
          <Check />
          {check}
        </li>
      ))}
    </ul>
  );
}
