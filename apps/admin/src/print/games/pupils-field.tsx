import type { ReactNode } from 'react';
import { NumberField } from '@/ui/number-field';
import { useChoices } from '../choices/choices';
import styles from './game-tiles.module.css';
import { texts } from './texts';

/** The size of the class, for every game. It is remembered from deck to deck. */
export function PupilsField(): ReactNode {
  const { equipment, pupils, setPupils } = useChoices();
  return (
    <div className={styles.pupils}>
      <NumberField
        label={texts.pupils()}
        placeholder={texts.anyNumber()}
        minValue={1}
        maxValue={equipment.printRules.limits.bingoCards}
        value={pupils}
        onChange={setPupils}
      />
    </div>
  );
}
