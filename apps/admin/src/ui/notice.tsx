import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from './layout';
import styles from './notice.module.css';

const icons = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

interface NoticeProps {
  tone?: keyof typeof icons;
  /** The button that mends what the notice is about. */
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', action, children }: NoticeProps): ReactNode {
  const Icon = icons[tone];
  return (
    <div role={tone === 'error' ? 'alert' : 'status'} className={styles.notice} data-tone={tone}>
      <div className={styles.message}>
        <Icon />
        <div>{children}</div>
      </div>
      {action && <Row>{action}</Row>}
    </div>
  );
}
