import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Disclosure } from '@/ui/disclosure';
import styles from './output.module.css';
import { texts } from './texts';

/** Folded, since a game may have many and the options need the room. */
export function Checks({ checks }: { checks: string[] }): ReactNode {
  return (
    <Disclosure title={texts.verified()}>
      <ul aria-label={texts.verified()} className={styles.checks}>
        {checks.map((check) => (
          <li key={check}>
            <Check />
            {check}
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
