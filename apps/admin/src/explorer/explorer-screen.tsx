'use client';

import dynamic from 'next/dynamic';
import { useState, type ReactNode } from 'react';
import { Muted } from '@/ui/layout';
import { Select } from '@/ui/select';
import { Loading } from '@/ui/states';
import { examples } from './examples';
import styles from './explorer.module.css';

// Its code editor is large, and runs only in a browser.
const Explorer = dynamic(() => import('./explorer'), { ssr: false, loading: () => <Loading /> });

export function ExplorerScreen(): ReactNode {
  const [example, setExample] = useState(examples[0]);
  return (
    <div className={styles.screen}>
      <div className={styles.heading}>
        <h1>API explorer</h1>
        <Select
          label="Example"
          hideLabel
          options={examples}
          value={example?.value ?? null}
          onChange={(chosen) => setExample(examples.find(({ value }) => value === chosen))}
        />
        <Muted>It runs as you, on your real decks.</Muted>
      </div>
      {example && <Explorer key={example.value} example={example} />}
    </div>
  );
}
