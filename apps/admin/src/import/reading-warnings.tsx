import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import type { Choices, Preview } from './operations';

type Warning = Preview['warnings'][number];

/** These have their own place in the preview. */
const SHOWN_ELSEWHERE: Warning['code'][] = ['ROWS_SKIPPED', 'UNSURE_READING'];

interface ReadingWarningsProps {
  warnings: Warning[];
  onFix: (choices: Choices) => void;
}

export function ReadingWarnings({ warnings, onFix }: ReadingWarningsProps): ReactNode {
  return warnings
    .filter(({ code }) => !SHOWN_ELSEWHERE.includes(code))
    .map(({ code, message, fixes }) => (
      <Notice
        key={message}
        tone={code === 'LOOKS_LIKE_TEX' || code === 'COLUMNS_LEFT_OUT' ? 'info' : 'warning'}
        action={
          fixes?.[0] &&
          fixes.map(({ label, input }) => (
            <Button key={label} size="small" onPress={() => onFix(input as Choices)}>
              {label}
            </Button>
          ))
        }
      >
        {message}
      </Notice>
    ));
}
