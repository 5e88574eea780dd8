import { ClipboardPaste } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { EmptyState, Loading } from '@/ui/states';
import { count, figure } from '@/ui/wording';
import styles from './import.module.css';
import type { Choices, Preview } from './operations';
import { PreviewCards } from './preview-cards';
import { ReadingChoices } from './reading-choices';
import { SkippedRows } from './skipped-rows';
import type { PreviewState } from './use-preview';

interface ImportPreviewProps extends PreviewState {
  hasSource: boolean;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

function headline({ addedCount, updatedCount, repeatCount, titles }: Preview): string {
  const cards = count(addedCount, repeatCount > 0 ? 'new card' : 'card');
  if (updatedCount > 0) return `${cards}, ${figure(updatedCount)} updated`;
  return titles.length > 1 ? `${cards} from ${titles.length} decks` : cards;
}

export function ImportPreview(props: ImportPreviewProps): ReactNode {
  const { hasSource, preview, problem, isCurrent, choices, onChange } = props;
  if (!hasSource) {
    return (
      <EmptyState icon={<ClipboardPaste />} title="Your cards will appear here">
        Check each front against its back before anything is saved.
      </EmptyState>
    );
  }
  const undo = Object.keys(choices).length > 0 && (
    <Button size="small" onPress={() => onChange({})}>
      Undo my changes
    </Button>
  );
  const notice = problem && (
    <Notice tone="error" action={undo}>
      {problem}
    </Notice>
  );
  if (!preview) return notice ?? <Loading label="Reading the list" />;

  return (
    <Stack>
      <h2 aria-live="polite">{headline(preview)}</h2>
      {notice}
      <ReadingChoices {...{ preview, choices, onChange }} />
      <div className={styles.outcome} aria-busy={!isCurrent && !problem}>
        <SkippedRows runs={preview.skippedRows} />
        <PreviewCards cards={preview.cards} />
        {preview.addedCount + preview.updatedCount > preview.cards.length && (
          <Muted>These are the first {preview.cards.length}.</Muted>
        )}
      </div>
    </Stack>
  );
}
