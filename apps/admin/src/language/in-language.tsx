'use client';

import { chooseLocale, LOCALES } from '@deckwright/deck';
import { Fragment, useLayoutEffect, useSyncExternalStore, type ReactNode } from 'react';
import { currentLocale, setLanguage, watchLanguage } from './locale';

/** Texts are plain calls and no hooks, so a change of language renders everything afresh. */
export function InLanguage({ children }: { children: ReactNode }): ReactNode {
  const locale = useSyncExternalStore(watchLanguage, currentLocale, () => LOCALES[0]);
  // Only once React has taken over the exported page, which it must find as it was written.
  useLayoutEffect(() => setLanguage(chooseLocale(navigator.languages)), []);
  useLayoutEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);
  return <Fragment key={locale}>{children}</Fragment>;
}
