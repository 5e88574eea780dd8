import type { ReactNode } from 'react';
import { FaceView } from '@/ui/face-view';
import { useChoices } from '../choices/choices';
import styles from './row-view.module.css';
import { texts } from './texts';
import type { NumberedRow } from './use-rows';

export function RowView({ row }: { row: NumberedRow }): ReactNode {
  const { deck } = useChoices();
  return (
    <span className={styles.row}>
      <span className={styles.number}>
        {!deck?.only && <bdi className={styles.deck}>{row.deck.title}</bdi>}
        {texts.row({ number: row.number })}
      </span>
      <FaceView face={row.front} language={row.deck.frontLanguage} />
      <FaceView face={row.back} language={row.deck.backLanguage} />
    </span>
  );
}
