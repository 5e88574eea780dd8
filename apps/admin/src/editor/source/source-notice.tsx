import { useState, type ReactNode } from 'react';
import { useApiQuery } from '@/api/hooks';
import { MutationDialog } from '@/ui/mutation-dialog';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { WorkButton } from '@/ui/work-button';
import { saveAll } from '@/working-copy/sync/unsaved-work';
import { useEditor } from '../open-deck/editor-context';
import { ChangesDialog } from './changes-dialog';
import { SourceOfDeck, StopFollowing } from './operations';
import { texts } from './texts';

/** For a copy whose source has changed. */
export function SourceNotice(): ReactNode {
  const { deckId: id } = useEditor();
  const source = useApiQuery(SourceOfDeck, { id }).data?.deck?.source;
  return source?.hasChanged && <ChangedSource title={source.deck.title} />;
}

/** Its dialog goes with it when another tab takes the changes, and does not come back unasked. */
function ChangedSource({ title }: { title: string }): ReactNode {
  const { deckId: id } = useEditor();
  const [asking, setAsking] = useState<'take' | 'stop' | null>(null);
  const close = (): void => setAsking(null);
  // The server compares what it has, so it must have all of the copy's own work.
  const look = async (): Promise<void> =>
    (await saveAll(id)) ? setAsking('take') : toast(texts.saveFirst());
  const see = (
    <WorkButton size="small" work={look}>
      {texts.seeChanges()}
    </WorkButton>
  );
  return (
    <>
      <Notice action={see}>{texts.changed({ title })}</Notice>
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
