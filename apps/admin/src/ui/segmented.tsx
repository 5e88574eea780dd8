import type { ReactNode } from 'react';
import { RadioButton, RadioField, RadioGroup } from 'react-aria-components';
import { Labels } from './field';
import field from './field.module.css';
import styles from './segmented.module.css';
import type { ChoiceProps } from './select';

/** A choice among two to five short options, all in view. */
export function Segmented<Value extends string>({
  options,
  value,
  onChange,
  isDisabled,
  ...labels
}: ChoiceProps<Value>): ReactNode {
  return (
    <RadioGroup
      {...{ value, isDisabled }}
      onChange={(chosen) => onChange(chosen as Value)}
      isInvalid={labels.error ? true : undefined}
      orientation="horizontal"
      className={field.field}
    >
      <Labels {...labels}>
        <div className={styles.track}>
          {options.map((option) => (
            <RadioField key={option.value} value={option.value} isDisabled={option.isDisabled}>
              <RadioButton className={styles.segment}>{option.label}</RadioButton>
            </RadioField>
          ))}
        </div>
      </Labels>
    </RadioGroup>
  );
}
