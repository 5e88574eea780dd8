import { Check, CircleAlert, CloudOff, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import { useSessionState } from './editor-context';
import { heldIds, hasUnsaved } from './model/working-copy';
import type { Uploads } from './pictures/use-picture-upload';
import { isRefusal, type SessionState } from './sync/deck-session';

const looks = {
  Saved: Check,
  'Saving…': RefreshCw,
  'Not saved': CircleAlert,
  'Not saved yet': CloudOff,
  Offline: CloudOff,
};

function statusOf({ copy, error }: SessionState): keyof typeof looks {
  if (!hasUnsaved(copy)) return error && !isRefusal(error) ? 'Offline' : 'Saved';
  if (isRefusal(error) || heldIds(copy).length > 0) return 'Not saved';
  return error ? 'Not saved yet' : 'Saving…';
}

export function SaveStatus({ uploads }: { uploads: Uploads }): ReactNode {
  const ofSession = useSessionState(statusOf);
  const ofUploads = uploads.isWaiting ? 'Not saved yet' : 'Saving…';
  const status = uploads.pending > 0 ? ofUploads : ofSession;
  const Icon = looks[status];
  return (
    <p
      role="status"
      aria-label="Saving"
      className={styles.status}
      data-trouble={status !== 'Saved' && status !== 'Saving…'}
    >
      <Icon />
      {status}
    </p>
  );
}
