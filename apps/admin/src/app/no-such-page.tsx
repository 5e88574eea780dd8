import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/button';
import { EmptyState } from '@/ui/states';
import { texts } from './texts';

export function NoSuchPage(): ReactNode {
  return (
    <main>
      <EmptyState
        icon={<Compass />}
        title={texts.notFound()}
        level={1}
        action={<LinkButton href="/">{texts.goToLibrary()}</LinkButton>}
      >
        {texts.aboutNotFound()}
      </EmptyState>
    </main>
  );
}
