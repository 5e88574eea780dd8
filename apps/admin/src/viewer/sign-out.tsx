import { useState, type ReactNode } from 'react';
import { authRequest } from '@/api/client';
import { useSingleMutation } from '@/api/use-single-mutation';
import { Button } from '@/ui/button';
import { Dialog, DialogActions } from '@/ui/dialog';
import { toast } from '@/ui/toast';
import { discardUnsaved, saveAll, sessionsOf } from '@/working-copy/sync/unsaved-work';
import { releaseBrowser } from './browser-owner';
import { texts } from './texts';

/** Ends the sign-in, and leaves nothing of the account in this browser, saved or not. */
export async function signOutAndForget(viewerId: string, nextPath = '/sign-in/'): Promise<void> {
  await authRequest('sign-out');
  await discardUnsaved().finally(() => releaseBrowser(viewerId, nextPath));
}

/** `start` saves first. Render `question`, which asks before anything unsaved is dropped. */
export function useSignOut(
  viewerId: string,
  nextPath?: string,
): { start: () => void; question: ReactNode } {
  const [isAsking, setAsking] = useState(false);
  const { mutate, isPending } = useSingleMutation({
    async mutationFn(unsaved: 'save' | 'discard') {
      sessionsOf(viewerId);
      if (unsaved === 'discard' || (await saveAll())) await signOutAndForget(viewerId, nextPath);
      else setAsking(true);
    },
    onError: ({ message }) => toast(texts.stillSignedIn({ reason: message })),
  });
  const stay = (): void => setAsking(false);

  const question = isAsking && (
    <Dialog title={texts.someUnsaved()} onClose={stay}>
      <p>{texts.aboutUnsaved()}</p>
      <DialogActions>
        <Button variant="danger" isPending={isPending} onPress={() => mutate('discard')}>
          {texts.discardAndSignOut()}
        </Button>
        <Button variant="primary" autoFocus onPress={stay}>
          {texts.staySignedIn()}
        </Button>
      </DialogActions>
    </Dialog>
  );
  return { start: () => mutate('save'), question };
}
