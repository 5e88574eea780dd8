import type { ReactNode } from 'react';
import { SwitchButton, SwitchField, Text, type SwitchFieldProps } from 'react-aria-components';
import type { Labelled, Unstyled } from './field';
import field from './field.module.css';
import styles from './switch.module.css';

export function Switch({
  label,
  description,
  ...props
}: Pick<Labelled, 'label' | 'description'> & Unstyled<SwitchFieldProps>): ReactNode {
  return (
    <SwitchField {...props} className={field.field}>
      <SwitchButton className={styles.switch}>
        <span className={styles.track} />
        {label}
      </SwitchButton>
      {description && (
        <Text slot="description" className={field.description}>
          {description}
        </Text>
      )}
    </SwitchField>
  );
}
