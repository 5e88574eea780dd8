import '@fontsource-variable/fraunces/index.css';
import '@fontsource-variable/inter/index.css';
import { Suspense, type ReactNode } from 'react';
import { Providers } from '@/shell/providers';

/** All that pupils' pages can do without. */
export default function TeachersLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Providers>
      {/* Pages are exported without their query string, so those that read it wait for the browser. */}
      <Suspense>{children}</Suspense>
    </Providers>
  );
}
