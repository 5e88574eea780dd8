import { useId, type ReactNode } from 'react';
import { Muted, Panel, Row, Stack } from './layout';
import styles from './section.module.css';

interface SectionProps {
  title: string;
  description?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

/** One subject of a settings screen. */
export function Section({ title, description, action, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <Panel>
        <Stack gap={2}>
          <Row className={styles.heading}>
            <h2 id={id}>{title}</h2>
            {action}
          </Row>
          {description && <Muted>{description}</Muted>}
        </Stack>
        {children}
      </Panel>
    </section>
  );
}

/** Shows nothing while it has no items. */
export function ItemList({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>;
}

interface ItemProps {
  /** An icon or an Avatar. */
  icon: ReactNode;
  name: ReactNode;
  detail?: ReactNode;
  /** The controls at its end. */
  children?: ReactNode;
}

export function Item({ icon, name, detail, children }: ItemProps): ReactNode {
  return (
    <li className={styles.item}>
      <span className={styles.icon}>{icon}</span>
      <div className={styles.words}>
        <bdi className={styles.name}>{name}</bdi>
        {detail && <Muted>{detail}</Muted>}
      </div>
      {children && <Row className={styles.controls}>{children}</Row>}
    </li>
  );
}
