import { Check, CircleAlert, CloudOff, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasCode, UNREACHABLE } from '@/api/api-error';
import { hasUnsaved, needsChoice } from '@/working-copy/model/working-copy';
import { isRefusal, type SessionState } from '@/working-copy/sync/deck-session';
import { useSessionState } from '../open-deck/editor-context';
import styles from './save-status.module.css';
import { texts } from './texts';

const looks = {
  saved: { Icon: Check, text: texts.saved },
  saving: { Icon: RefreshCw, text: texts.saving },
  held: { Icon: CircleAlert, text: texts.notSaved },
  delayed: { Icon: CloudOff, text: texts.notSavedYet },
  offline: { Icon: CloudOff, text: texts.offline },
};

function statusOf({ copy, error }: SessionState): keyof typeof looks {
  if (!hasUnsaved(copy)) return hasCode(error, UNREACHABLE) ? 'offline' : 'saved';
  if (isRefusal(error) || needsChoice(copy)) return 'held';
  return error ? 'delayed' : 'saving';
}

export function SaveStatus(): ReactNode {
  const status = useSessionState(statusOf);
  const { Icon, text } = looks[status];
  return (
    <p
      role="status"
      aria-label={texts.saveStatus()}
      className={styles.status}
      data-trouble={status !== 'saved' && status !== 'saving'}
    >
      <Icon />
      <span>{text()}</span>
    </p>
  );
}
