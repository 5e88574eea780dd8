'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { BingoCaller } from './bingo/bingo-caller';
import { FindPrint } from './find-print';
import { KeyOnScreen } from './key-on-screen';

/** `?call=` and `?key=` name a print. With neither, one is looked for, among those of any `?deck=`. */
export function BoardScreen(): ReactNode {
  const search = useSearchParams();
  const [call, key] = [search.get('call'), search.get('key')];
  if (call) return <BingoCaller key={call} id={call} />;
  if (key) return <KeyOnScreen key={key} id={key} />;
  return <FindPrint deckId={search.get('deck')} />;
}
