import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { hasCode, retryAfterMs } from '@/api/api-error';
import { graphql } from '@/api/graphql';
import { useApiMutation } from '@/api/hooks';
import { useCopyDeck } from '@/library/use-copy-deck';
import { Button, LinkButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { detailsOf, hasUnsaved } from '@/working-copy/model/working-copy';
import { isRefusal } from '@/working-copy/sync/deck-session';
import { carryUnsaved } from '@/working-copy/sync/unsaved-work';
import type { About } from './about-deck';
import { DiscardButton } from './discard-button';
import { useEditor, useSessionState } from './open-deck/editor-context';
import { texts } from './texts';

const CreateRescueDeck = graphql(`
  mutation CreateRescueDeck($input: DeckCreateInput!) {
    deckCreate(input: $input) {
      id
    }
  }
`);

function GoneNotice({ isUnsaved }: { isUnsaved: boolean }): ReactNode {
  const { deckId, session } = useEditor();
  const router = useRouter();
  const rescue = useApiMutation(CreateRescueDeck, {
    onSuccess: async ({ deckCreate: { id } }) => {
      await carryUnsaved(deckId, id);
      router.push(`/deck/?id=${id}`);
    },
    isFinal: true,
    onError: ({ message }) => toast(message),
  });
  const action = isUnsaved ? (
    <>
      <Button
        size="small"
        isPending={rescue.isPending}
        onPress={() => rescue.mutate({ input: detailsOf(session.copy) })}
      >
        {texts.keepInNewDeck()}
      </Button>
      <DiscardButton />
    </>
  ) : (
    <LinkButton size="small" href="/">
      {texts.goToLibrary()}
    </LinkButton>
  );
  return (
    <Notice tone="error" action={action}>
      {isUnsaved ? texts.goneWithChanges() : texts.gone()}
    </Notice>
  );
}

/** Why the deck cannot be edited or saved just now, with the way out. */
export function EditorNotices({ about }: { about: About }): ReactNode {
  const { deckId, session, canEdit } = useEditor();
  const error = useSessionState((state) => state.error);
  const isUnsaved = useSessionState(({ copy }) => hasUnsaved(copy));
  const isKept = useSessionState((state) => state.isKept);
  const copy = useCopyDeck(deckId);

  if (!about) return <GoneNotice isUnsaved={isUnsaved} />;
  if (!canEdit) {
    const actions = (
      <>
        <Button size="small" isPending={copy.isPending} onPress={() => copy.mutate(null)}>
          {texts.makeMyOwnCopy()}
        </Button>
        {isUnsaved && <DiscardButton />}
      </>
    );
    return (
      <Notice tone={isUnsaved ? 'warning' : 'info'} action={actions}>
        {isUnsaved ? texts.readOnlyWithChanges() : texts.readOnly()}
      </Notice>
    );
  }
  if (!isUnsaved || !error || hasCode(error, 'UNAUTHENTICATED')) return null;
  if (isRefusal(error)) {
    const actions = (
      <>
        {session.state.undo.length > 0 && (
          <Button size="small" onPress={() => session.travel('undo')}>
            {texts.undo()}
          </Button>
        )}
        <DiscardButton />
      </>
    );
    return (
      <Notice tone="error" action={actions}>
        {texts.refused({ reason: error.message })}
      </Notice>
    );
  }
  const mustWait = retryAfterMs(error) !== null;
  const reason = mustWait ? texts.busy() : error.message;
  return (
    <Notice
      tone="warning"
      action={
        !mustWait && (
          <Button size="small" onPress={() => session.save()}>
            {texts.tryNow()}
          </Button>
        )
      }
    >
      {isKept ? texts.keepWorking({ reason }) : texts.keepOpen({ reason })}
    </Notice>
  );
}
