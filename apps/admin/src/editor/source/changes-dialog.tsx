import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { request } from '@/api/client';
import { useApiQuery } from '@/api/hooks';
import { useSingleMutation } from '@/api/use-single-mutation';
import { Button } from '@/ui/button';
import { Dialog, DialogActions } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { ErrorState, Loading } from '@/ui/states';
import { toast } from '@/ui/toast';
import { useEditor } from '../open-deck/editor-context';
import { ChangeList } from './change-list';
import {
  ChangesInSource,
  TakeBackSourceChanges,
  TakeSourceChanges,
  type Changes,
} from './operations';
import { texts } from './texts';

interface ChangesDialogProps {
  onStop: () => void;
  onClose: () => void;
}

export function ChangesDialog({ onStop, onClose }: ChangesDialogProps): ReactNode {
  const { deckId: id, session } = useEditor();
  const queries = useQueryClient();
  // What is taken must be what was looked at, so nothing changes it unasked.
  const look = useApiQuery(ChangesInSource, { id }, { gcTime: 0, staleTime: Infinity });
  const changes = look.data?.deck?.source?.changes;
  const [overruled, setOverruled] = useState<string[]>([]);

  const showInEditor = async (): Promise<void> => {
    await session.catchUp();
    session.takeIn();
  };
  const takeBack = (version: number): Promise<void> =>
    request(TakeBackSourceChanges, { id, version }).then(showInEditor, ({ message }: Error) =>
      toast(message),
    );

  const take = useSingleMutation({
    mutationFn: async ({ sourceVersion, cards }: Changes) => {
      session.moveCursor(null);
      await session.catchUp();
      const before = session.copy.version;
      const overrule = overruled.filter((chosen) => cards.some((change) => change.id === chosen));
      const { version, history } = (
        await request(TakeSourceChanges, { id, sourceVersion, overrule })
      ).deckTakeSourceChanges;
      // Where there was nothing to take, the latest version may be a colleague's typing.
      return version > before && history?.nodes[0]?.kind === 'IMPORT' ? version : null;
    },
    onSuccess: async (version) => {
      await showInEditor();
      onClose();
      const undo = version ? { label: texts.undo(), onPress: () => takeBack(version) } : undefined;
      toast(texts.taken(), undo);
    },
    onSettled: () => queries.invalidateQueries(),
  });

  const isEmpty = changes?.cards.length === 0 && !changes.languages;
  return (
    <Dialog title={texts.changesIn()} size="wide" onClose={take.isPending ? undefined : onClose}>
      {look.error && <ErrorState error={look.error} onRetry={look.refetch} />}
      {look.isPending && <Loading />}
      {changes && <p>{isEmpty ? texts.nothingNew() : texts.ownWorkStays()}</p>}
      {changes && <ChangeList changes={changes} overruled={overruled} onOverrule={setOverruled} />}
      {take.error && <Notice tone="error">{take.error.message}</Notice>}
      <DialogActions>
        <Button variant="quiet" isDisabled={take.isPending} onPress={onStop}>
          {texts.stopFollowing()}
        </Button>
        <Button isDisabled={take.isPending} onPress={onClose}>
          {texts.later()}
        </Button>
        <Button
          variant="primary"
          isDisabled={!changes}
          isPending={take.isPending}
          onPress={() => changes && take.mutate(changes)}
        >
          {isEmpty ? texts.ok() : texts.take()}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
