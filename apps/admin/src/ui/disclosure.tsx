import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import styles from './disclosure.module.css';
import { Stack } from './layout';

interface DisclosureProps extends Omit<Aria.DisclosureProps, 'children' | 'className'> {
  title: string;
  /** What is set inside, to be read without opening it. */
  summary?: string;
  children: ReactNode;
}

export function Disclosure({ title, summary, children, ...props }: DisclosureProps): ReactNode {
  return (
    <Aria.Disclosure {...props}>
      <Aria.Button slot="trigger" className={styles.trigger}>
        <ChevronRight />
        {title}
        {summary && <span className={styles.summary}>{summary}</span>}
      </Aria.Button>
      <Aria.DisclosurePanel>
        <Stack className={styles.content}>{children}</Stack>
      </Aria.DisclosurePanel>
    </Aria.Disclosure>
  );
}
