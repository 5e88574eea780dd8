import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { Muted, Row } from './layout';
import styles from './page.module.css';

interface PageProps {
  title: string;
  description?: ReactNode;
  back?: { href: string; label: string };
  actions?: ReactNode;
  width?: 'narrow' | 'medium' | 'wide';
  children: ReactNode;
}

/** The heading and margins of a screen. */
export function Page({
  title,
  description,
  back,
  actions,
  width = 'medium',
  children,
}: PageProps): ReactNode {
  return (
    <div className={`${styles.page} ${styles[width]}`}>
      <div className={styles.header}>
        <div className={styles.titles}>
          {back && <BackLink {...back} />}
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {description && <Muted>{description}</Muted>}
        </div>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </div>
  );
}

export function BackLink({ href, label }: { href: string; label: string }): ReactNode {
  return (
    <Link href={href} className={styles.back}>
      <ArrowLeft />
      <bdi>{label}</bdi>
    </Link>
  );
}
