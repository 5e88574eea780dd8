import type { ReactNode } from 'react';
import { Segmented } from '@/ui/segmented';
import { Select } from '@/ui/select';
import styles from './library.module.css';
import { texts } from './texts';
import type { ListChoices } from './use-list-choices';

interface ListHeadProps {
  choices: ListChoices;
  /** A search has its own order. */
  isSearch: boolean;
  children: ReactNode;
}

export function ListHead({ choices, isSearch, children }: ListHeadProps): ReactNode {
  return (
    <div className={styles.listHead}>
      {children}
      <div className={styles.listChoices}>
        {isSearch ? (
          <p className={styles.caption}>{texts.bestFirst()}</p>
        ) : (
          <Select
            label={texts.order()}
            hideLabel
            options={[
              { value: 'UPDATED', label: texts.byDate() },
              { value: 'TITLE', label: texts.byTitle() },
            ]}
            value={choices.order}
            onChange={choices.setOrder}
          />
        )}
        <Segmented
          label={texts.showAs()}
          hideLabel
          options={[
            { value: 'tiles', label: texts.tiles() },
            { value: 'list', label: texts.list() },
          ]}
          value={choices.layout}
          onChange={choices.setLayout}
        />
      </div>
    </div>
  );
}
