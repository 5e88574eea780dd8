'use client';

import type { ReactNode } from 'react';
import { ErrorState } from '@/ui/states';

export default function ScreenError({ error }: { error: Error }): ReactNode {
  return (
    <main>
      <ErrorState error={error} level={1} onRetry={() => location.reload()} />
    </main>
  );
}
