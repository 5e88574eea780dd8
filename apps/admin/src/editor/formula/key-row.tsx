import type { ReactNode } from 'react';
import { Toolbar } from 'react-aria-components';
import { IconButton } from '@/ui/button';
import styles from './formula.module.css';
import type { Key } from './keys';

interface KeyRowProps {
  label: string;
  keys: Key[];
  draw?: (sign: string) => ReactNode;
  onKey: (inserts: string) => void;
}

export function KeyRow({ label, keys, draw = (sign) => sign, onKey }: KeyRowProps): ReactNode {
  return (
    // MathLive does not get the focus back once a click has taken it.
    <div onMouseDownCapture={(event) => event.preventDefault()}>
      <Toolbar aria-label={label} className={styles.keys}>
        {keys.map(({ sign, inserts, name }) => (
          <IconButton
            key={sign}
            variant="secondary"
            preventFocusOnPress
            label={name?.() ?? sign}
            icon={draw(sign)}
            onPress={() => onKey(inserts)}
          />
        ))}
      </Toolbar>
    </div>
  );
}
