import type { ReactNode } from 'react';
import styles from './tick.module.css';

interface TickProps {
  state: boolean | 'mixed';
  /** For a box with no words beside it. */
  label?: string;
  className?: string;
  onChange: (isTicked: boolean, withShift: boolean) => void;
  children?: ReactNode;
}

export function Tick({ state, label, className = '', onChange, children }: TickProps): ReactNode {
  return (
    <label className={`${styles.tick} ${className}`}>
      <input
        type="checkbox"
        aria-label={label}
        checked={state === true}
        ref={(box) => void (box && (box.indeterminate = state === 'mixed'))}
        onChange={({ target, nativeEvent }) =>
          onChange(target.checked, (nativeEvent as MouseEvent).shiftKey)
        }
      />
      {children}
    </label>
  );
}
