'use client';

import { LOCALES } from '@deckwright/deck';
import { useEffect, type ReactNode } from 'react';
import { currentLocale } from '@/language/locale';
import { Muted } from '@/ui/layout';
import { BackLink } from '@/ui/page';
import styles from './help.module.css';
import { texts } from './texts';

export function HelpScreen({ html, isGuide }: { html: string; isGuide: boolean }): ReactNode {
  // The browser looked for the heading before the shell had let it in.
  useEffect(() => void document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  return (
    <div className={styles.help}>
      <BackLink href={isGuide ? '/' : '/help/'} label={isGuide ? texts.library() : texts.help()} />
      {currentLocale() !== LOCALES[0] && <Muted>{texts.onlyInEnglish()}</Muted>}
      <article lang="en" dangerouslySetInnerHTML={{ __html: html }} />
    </div>
  );
}
