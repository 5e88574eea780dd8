import '@fontsource-variable/fraunces/index.css';
import '@fontsource-variable/inter/index.css';
import '@/ui/theme.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Providers } from '@/shell/providers';

export const metadata: Metadata = {
  title: { default: 'Deckwright', template: '%s · Deckwright' },
  description: 'Decks for schools, printed as flashcards and card games',
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
