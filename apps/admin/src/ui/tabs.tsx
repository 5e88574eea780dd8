import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import styles from './tabs.module.css';

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly { id: Id; label: string; content: ReactNode }[];
  /** Leave both out to let the tabs keep their own state. */
  value?: Id;
  onChange?: (id: Id) => void;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  value,
  onChange,
}: TabsProps<Id>): ReactNode {
  return (
    <Aria.Tabs selectedKey={value} onSelectionChange={(key) => onChange?.(key as Id)}>
      <Aria.TabList aria-label={label} className={styles.list}>
        {tabs.map((tab) => (
          <Aria.Tab key={tab.id} id={tab.id} className={styles.tab}>
            {tab.label}
          </Aria.Tab>
        ))}
      </Aria.TabList>
      {tabs.map((tab) => (
        <Aria.TabPanel key={tab.id} id={tab.id} className={styles.panel}>
          {tab.content}
        </Aria.TabPanel>
      ))}
    </Aria.Tabs>
  );
}
