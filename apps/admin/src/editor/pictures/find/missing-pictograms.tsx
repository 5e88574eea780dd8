import type { ReactNode } from 'react';
import { Notice } from '@/ui/notice';
import { WorkButton } from '@/ui/work-button';
import { texts } from './texts';

export function MissingPictograms({ retry }: { retry: () => Promise<unknown> }): ReactNode {
  return (
    <Notice
      tone="warning"
      action={<WorkButton work={() => retry()}>{texts.tryAgain()}</WorkButton>}
    >
      {texts.arasaacFailed()}
    </Notice>
  );
}
