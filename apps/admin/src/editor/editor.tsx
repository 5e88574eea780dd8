import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import type { About } from './about-deck';
import { DeckHeader } from './deck-header';
import styles from './editor.module.css';
import { EditorContext } from './open-deck/editor-context';
import { EditorNotices } from './editor-notices';
import { CardTable } from './grid/card-table';
import { SourceNotice } from './source/source-notice';
import { SettingConflicts } from './conflicts/setting-conflicts';
import { isRefusal, type DeckSession } from '@/working-copy/sync/deck-session';

interface EditorProps {
  id: string;
  about: About;
  session: DeckSession;
}

export function Editor({ id, about, session }: EditorProps): ReactNode {
  const queries = useQueryClient();
  const isRefused = useSyncExternalStore(session.subscribe, () => isRefusal(session.state.error));
  const canEdit = !!about?.viewerCanEdit;
  const editor = useMemo(() => ({ deckId: id, session, canEdit }), [id, session, canEdit]);

  // A refusal may mean that the deck was deleted, or that the viewer's role has changed.
  useEffect(() => {
    if (isRefused) void queries.invalidateQueries();
  }, [isRefused, queries]);

  return (
    <EditorContext value={editor}>
      <div className={styles.editor}>
        <DeckHeader about={about} />
        <EditorNotices about={about} />
        {canEdit && about?.credit && <SourceNotice />}
        {canEdit && <SettingConflicts />}
        <CardTable />
      </div>
    </EditorContext>
  );
}
