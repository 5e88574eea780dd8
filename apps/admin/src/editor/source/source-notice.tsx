import { useState, useTransition, type ReactNode } from 'react';
import { useApiQuery } from '@/api/hooks';
import { Button } from '@/ui/button';
import { MutationDialog } from '@/ui/mutation-dialog';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { saveAll } from '@/working-copy/sync/unsaved-work';
import { useEditor } from '../open-deck/editor-context';
import { ChangesDialog } from './changes-dialog';
import { SourceOfDeck, StopFollowing } from './operations';
import { texts } from './texts';

/** For a copy whose source has changed. */
export function SourceNotice(): ReactNode {
  const { deckId: id } = useEditor();
  const source = useApiQuery(SourceOfDeck, { id }).data?.deck?.source;
  const [asking, setAsking] = useState<'take' | 'stop' | null>(null);
  const [isSaving, startSaving] = useTransition();
  if (!source?.hasChanged) return null;

  const close = (): void => setAsking(null);
  // The server compares what it has, so it must have all of the copy's own work.
  const look = async (): Promise<void> =>
    (await saveAll(id)) ? setAsking('take') : toast(texts.saveFirst());
  const see = (
    <Button size="small" isPending={isSaving} onPress={() => startSaving(look)}>
      {texts.seeChanges()}
    </Button>
  );
  return (
    <>
      <Notice action={see}>{texts.changed({ title: source.deck.title })}</Notice>
      {asking === 'take' && <ChangesDialog onStop={() => setAsking('stop')} onClose={close} />}
      {asking === 'stop' && (
        <MutationDialog
          title={texts.askStopFollowing()}
          mutation={StopFollowing}
          variables={() => ({ id })}
          submitLabel={texts.stopFollowing()}
          isDanger
          onClose={close}
        >
          <p>{texts.aboutStopping()}</p>
        </MutationDialog>
      )}
    </>
  );
}
