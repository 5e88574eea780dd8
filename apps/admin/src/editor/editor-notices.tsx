import type { ReactNode } from 'react';
import { hasCode } from '@/api/api-error';
import { useDeckActions } from '@/library/use-deck-actions';
import { Button, LinkButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import type { About } from './about-deck';
import { useEditor, useSessionState } from './editor-context';
import { hasUnsaved } from './model/working-copy';
import { isRefusal } from './sync/deck-session';

/** Why the deck cannot be edited or saved just now, with the way out. */
export function EditorNotices({ about }: { about: About }): ReactNode {
  const { deckId, session, canEdit } = useEditor();
  const error = useSessionState((state) => state.error);
  const isUnsaved = useSessionState(({ copy }) => hasUnsaved(copy));
  const { duplicate } = useDeckActions(deckId);

  if (!about) {
    return (
      <Notice
        tone="error"
        action={
          <LinkButton size="small" href="/">
            Go to the library
          </LinkButton>
        }
      >
        This deck has been deleted, or is no longer shared with you.
        {isUnsaved &&
          ' Your last changes are not saved: select their rows and copy them to keep them.'}
      </Notice>
    );
  }
  if (isUnsaved && isRefusal(error)) {
    const actions = (
      <>
        {canEdit && session.state.undo.length > 0 && (
          <Button size="small" onPress={() => session.travel('undo')}>
            Undo
          </Button>
        )}
        <Button size="small" variant="danger" onPress={() => session.discardUnsaved()}>
          Discard unsaved changes
        </Button>
      </>
    );
    return (
      <Notice tone="error" action={actions}>
        Your last changes are not saved. {error.message}
      </Notice>
    );
  }
  if (!canEdit) {
    return (
      <Notice
        action={
          <Button size="small" onPress={() => duplicate(null)}>
            Make my own copy
          </Button>
        }
      >
        You can read and print this deck, but not change it.
      </Notice>
    );
  }
  if (!isUnsaved || !error || hasCode(error, 'UNAUTHENTICATED')) return null;
  return (
    <Notice
      tone="warning"
      action={
        <Button size="small" onPress={() => session.save()}>
          Try now
        </Button>
      }
    >
      {error.message} You can keep working: your changes are kept in this browser, and saved as soon
      as they can be.
    </Notice>
  );
}
