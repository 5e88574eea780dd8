'use client';

import { PSEUDO_LOCALE } from '@deckwright/deck';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { I18nProvider, RouterProvider } from 'react-aria-components';
import { retryDelay, shouldRetry } from '@/api/retry';
import { currentLocale, watchLanguage } from '@/language/locale';
import { Toasts } from '@/ui/toast';

// "always": a laptop with no internet can still reach a server on itself.
const queries = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: shouldRetry, retryDelay },
    mutations: { networkMode: 'always' },
  },
});

// Answers hold sentences.
watchLanguage(() => queries.clear());

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  // React Aria has no pseudo-language, and then speaks the browser's.
  const locale = currentLocale() === PSEUDO_LOCALE ? undefined : currentLocale();
  return (
    <QueryClientProvider client={queries}>
      <RouterProvider navigate={(path) => router.push(path)}>
        <I18nProvider locale={locale}>
          {children}
          <Toasts />
        </I18nProvider>
      </RouterProvider>
    </QueryClientProvider>
  );
}
