import '@/ui/theme.css';
import { LOCALES } from '@deckwright/deck';
import type { ReactNode } from 'react';
import { InLanguage } from '@/language/in-language';
import { PageHead } from './page-head';

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang={LOCALES[0]}>
      <body>
        <InLanguage>
          <PageHead />
          {children}
        </InLanguage>
      </body>
    </html>
  );
}
