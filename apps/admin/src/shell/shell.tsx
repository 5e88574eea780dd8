'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { useApiQuery } from '@/api/hooks';
import { signInEvents } from '@/api/refusal';
import { SignInAgain } from '@/sign-in/sign-in-again';
import { LoadingOrError } from '@/ui/states';
import { ServerDrawings } from '@/ui/words/server-drawings';
import { claimBrowser } from '@/viewer/browser-owner';
import { ViewerContext, ViewerQuery, type Viewer } from '@/viewer/viewer';
import { Header } from './header';
import styles from './shell.module.css';
import { texts } from './texts';
import { UnsavedSender } from './unsaved-sender';
import { useAccountLanguage } from './use-account-language';

/** The frame of every screen that needs an account. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  const { data, error, refetch } = useApiQuery(ViewerQuery, {});

  // The screen outlives its sign-in, so that nothing typed into it is lost.
  const [viewer, setViewer] = useState<Viewer | null>(null);
  if (data?.viewer && data.viewer !== viewer) setViewer(data.viewer);
  const isSignedOut = data?.viewer === null;
  const isInLanguage = useAccountLanguage(viewer);

  const viewerId = viewer?.id;
  useLayoutEffect(() => {
    if (viewerId) claimBrowser(viewerId);
  }, [viewerId]);

  useEffect(() => {
    const check = (): void => void refetch({ cancelRefetch: false });
    signInEvents.addEventListener('lapsed', check);
    return () => signInEvents.removeEventListener('lapsed', check);
  }, [refetch]);

  useEffect(() => {
    if (!isSignedOut || viewer) return;
    const next = location.pathname + location.search;
    router.replace(next === '/' ? '/sign-in/' : `/sign-in/?${new URLSearchParams({ next })}`);
  }, [isSignedOut, viewer, router]);

  if (!viewer || !isInLanguage) {
    return <main>{<LoadingOrError error={error} level={1} onRetry={refetch} />}</main>;
  }
  return (
    <ViewerContext value={viewer}>
      <a href="#content" className={styles.skip}>
        {texts.skipToContent()}
      </a>
      <Header />
      <UnsavedSender key={`unsaved ${viewer.id}`} />
      <main id="content" key={viewer.id}>
        <ServerDrawings>{children}</ServerDrawings>
      </main>
      {isSignedOut && <SignInAgain email={viewer.email ?? ''} />}
    </ViewerContext>
  );
}
