'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { pageTitle } from '@/ui/page-title';
import { texts } from './texts';

const TITLES: Record<string, () => string> = {
  '/': texts.library,
  '/account/': texts.account,
  '/board/': texts.whiteboard,
  '/deck/': texts.deck,
  '/explorer/': texts.explorer,
  '/forgot-password/': texts.forgotPassword,
  '/help/': texts.help,
  '/installation/': texts.installation,
  '/join/': texts.join,
  '/new/': texts.import,
  '/practice/': texts.practice,
  '/print/': texts.print,
  '/reset-password/': texts.resetPassword,
  '/school/': texts.school,
  '/schools/': texts.schools,
  '/sign-in/': texts.signIn,
  '/sign-up/': texts.signUp,
  '/try/': texts.practice,
};

/** Next's own `metadata` is worded once, when the pages are exported, and so in one language. */
export function PageHead(): ReactNode {
  const path = usePathname().replace(/^(\/[^/]+).*/, '$1/');
  return (
    <>
      <title>{pageTitle(TITLES[path]?.())}</title>
      <meta name="description" content={texts.description()} />
    </>
  );
}
