'use client';

import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/button';
import { EmptyState } from '@/ui/states';

export default function NotFound(): ReactNode {
  return (
    <main>
      <EmptyState
        icon={<Compass />}
        title="There is no such page"
        level={1}
        action={<LinkButton href="/">Go to the library</LinkButton>}
      >
        The link may have been cut short when it was copied.
      </EmptyState>
    </main>
  );
}
