'use client';

import { usePathname } from 'next/navigation';
import { Fragment, useEffect, useLayoutEffect, useSyncExternalStore, type ReactNode } from 'react';
import { loadForPupils, loadForTeachers } from './load-language';
import { loadedLocale, watchLanguage } from './locale';

/**
 * Texts are plain calls and no hooks, so a change of language renders everything afresh. Until the
 * first has come nothing shows, so nothing is read, asked or typed in another.
 */
export function InLanguage({ children }: { children: ReactNode }): ReactNode {
  const locale = useSyncExternalStore(watchLanguage, loadedLocale, () => null);
  const isForPupils = usePathname().startsWith('/practice');
  useEffect(() => void (isForPupils ? loadForPupils() : loadForTeachers()), [isForPupils]);
  useLayoutEffect(() => {
    if (locale) document.documentElement.lang = locale;
  }, [locale]);
  return locale && <Fragment key={locale}>{children}</Fragment>;
}
