'use client';

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { RouterProvider } from 'react-aria-components';
import { retryDelay, shouldRetry } from '@/api/retry';
import { Toasts } from '@/ui/toast';

// "always": a laptop with no internet can still reach a server on itself.
const queries = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: shouldRetry, retryDelay },
    mutations: { networkMode: 'always' },
  },
});

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  return (
    <QueryClientProvider client={queries}>
      <RouterProvider navigate={(path) => router.push(path)}>
        {children}
        <Toasts />
      </RouterProvider>
    </QueryClientProvider>
  );
}
