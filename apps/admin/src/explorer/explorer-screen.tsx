'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { Muted } from '@/ui/layout';
import { Loading } from '@/ui/states';
import styles from './explorer.module.css';

// Its code editor is large, and runs only in a browser.
const Explorer = dynamic(() => import('./explorer'), { ssr: false, loading: () => <Loading /> });

export function ExplorerScreen(): ReactNode {
  return (
    <div className={styles.screen}>
      <div className={styles.heading}>
        <h1>API explorer</h1>
        <Muted>
          Each tab is an example. It runs as you, on your real decks. In an editor, Ctrl + M lets
          Tab move on.
        </Muted>
      </div>
      <Explorer />
    </div>
  );
}
