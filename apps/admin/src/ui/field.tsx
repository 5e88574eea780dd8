import { Search, X } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import styles from './field.module.css';

export interface Labelled {
  label: string;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  description?: ReactNode;
  /** Marks the field as invalid, and says why. */
  error?: string;
}

export type Unstyled<Props> = Omit<Props, 'children' | 'className'>;

/** The label above any control, and the help or the error below it. */
export function Labels({
  label,
  hideLabel,
  description,
  error,
  children,
}: Labelled & { children: ReactNode }): ReactNode {
  const name = <Aria.Label className={styles.label}>{label}</Aria.Label>;
  return (
    <>
      {hideLabel ? <Aria.VisuallyHidden>{name}</Aria.VisuallyHidden> : name}
      {children}
      {description && (
        <Aria.Text slot="description" className={styles.description}>
          {description}
        </Aria.Text>
      )}
      <Aria.FieldError className={styles.error}>{error}</Aria.FieldError>
    </>
  );
}

type TextFieldProps = Labelled &
  Unstyled<Aria.TextFieldProps> & {
    placeholder?: string;
    /** Makes it a text area. */
    rows?: number;
  };

/** For a field of signs or foreign words, which a browser must not correct. */
export const asTyped = { autoComplete: 'off', autoCorrect: 'off', spellCheck: 'false' };

export function TextField({
  label,
  hideLabel,
  description,
  error,
  placeholder,
  rows,
  ...props
}: TextFieldProps): ReactNode {
  const input = { className: styles.input, placeholder, dir: 'auto' };
  return (
    <Aria.TextField isInvalid={error ? true : undefined} {...props} className={styles.field}>
      <Labels {...{ label, hideLabel, description, error }}>
        {rows ? <Aria.TextArea {...input} rows={rows} /> : <Aria.Input {...input} />}
      </Labels>
    </Aria.TextField>
  );
}

export function SearchField({
  label,
  placeholder = label,
  ...props
}: { label: string; placeholder?: string } & Unstyled<Aria.SearchFieldProps>): ReactNode {
  return (
    <Aria.SearchField aria-label={label} {...props} className={styles.group}>
      {({ isEmpty }) => (
        <>
          <Search />
          <Aria.Input placeholder={placeholder} dir="auto" />
          {!isEmpty && (
            <Aria.Button>
              <X />
            </Aria.Button>
          )}
        </>
      )}
    </Aria.SearchField>
  );
}
